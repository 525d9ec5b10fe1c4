// Package guard turns a panic into an error, so that a fault in any goroutine
// still lets the terminal be restored and other visitors play on. It imports
// nothing of carom.
package guard

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
)

// Run calls work. The error for a panic names its file and line, but has no stack trace.
func Run(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error at %s: %v", panicLocation(), cause)
		}
	}()
	return work()
}

func panicLocation() string {
	callers := make([]uintptr, 16)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])
	for {
		frame, more := frames.Next()
		if !more || !strings.HasPrefix(frame.Function, "runtime.") {
			return fmt.Sprintf("%s:%d", filepath.Base(frame.File), frame.Line)
		}
	}
}
