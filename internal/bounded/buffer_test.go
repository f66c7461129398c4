package bounded

import (
	"errors"
	"io"
	"testing"
)

func TestBufferDoesNotGrowPastTheLimit(t *testing.T) {
	const room = 64 << 20
	full, chunk := errors.New("full"), string(make([]byte, 1<<20))
	ctx, stop := WithMemory(t.Context(), held()+room, full)
	defer stop()
	buffer := Buffer{Context: ctx}
	var err error
	for i := 0; err == nil && i < 200; i++ {
		_, err = io.WriteString(&buffer, chunk)
	}
	if !errors.Is(err, full) || len(buffer.Bytes) < room/8 || cap(buffer.Bytes) > room {
		t.Errorf("%v with %d bytes in %d", err, len(buffer.Bytes), cap(buffer.Bytes))
	}
}
