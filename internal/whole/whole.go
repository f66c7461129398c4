// Package whole writes a file whole or not at all, on Windows too: it fills a
// new file in the same folder, and renames that.
package whole

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// Write replaces the file that path leads to, and keeps its permissions. Errors name path.
func Write(path string, data []byte) error {
	draft, target, err := begin(path)
	if err != nil {
		return err
	}
	if _, err = draft.Write(data); err == nil {
		err = draft.Sync()
	}
	if closing := draft.Close(); err == nil {
		err = closing
	}
	if err == nil {
		err = os.Rename(draft.Name(), target)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
		return failure(path, err)
	}
	return nil
}

// Try gives the error that Write would start with, and changes nothing.
func Try(path string) error {
	draft, _, err := begin(path)
	if err != nil {
		return err
	}
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
}

// Target follows symbolic links to their end, where there need be no file yet.
func Target(path string) string {
	const mostLinks = 255 // past this, opening the file reports the loop
	for range mostLinks {
		link, err := os.Readlink(path)
		if err != nil {
			break
		}
		// Joining would clean away a ".." that comes after a linked folder.
		if folder, _ := filepath.Split(path); !filepath.IsAbs(link) {
			link = folder + link
		}
		path = link
	}
	return path
}

func begin(path string) (draft *os.File, target string, err error) {
	// Renaming would get round a file's own protection.
	var old fs.FileInfo
	if f, err := os.OpenFile(path, os.O_WRONLY, 0); err == nil {
		old, _ = f.Stat()
		f.Close()
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, "", failure(path, err)
	}
	target = Target(path)
	folder, _ := filepath.Split(target)
	draft, err = os.OpenFile(fmt.Sprintf("%s.vtrans-%x", folder, rand.Uint64()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, "", failure(path, fmt.Errorf("there is no folder %s", folder))
	case errors.Is(err, fs.ErrPermission):
		return nil, "", failure(path, errors.New("no permission to add a file to its folder"))
	case err != nil:
		return nil, "", failure(path, err)
	case old != nil:
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	return draft, target, nil
}

// failure keeps the draft's name out of the message.
func failure(path string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
