// Package bench times the vtrans command, as a whole process, beside the tools that it competes with.
//
// Run each benchmark once, with -benchtime 1x, as make bench does. One is skipped if its
// peer is not on PATH, or if it reads other people's models and $VTRANS_CORPUS is not set.
// $VTRANS names a binary to time in place of a fresh build. docs/performance.md gives the method.
package bench
