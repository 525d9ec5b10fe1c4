package term

import (
	"context"
	"errors"
	"io"
	"unsafe"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/windows"
)

// Package windows has no wrapper for this one.
var readConsoleInput = windows.NewLazySystemDLL("kernel32.dll").NewProc("ReadConsoleInputW")

// OpenLocal opens the program's own terminal, wherever its standard streams lead.
func OpenLocal(context.Context) (tcell.Tty, error) {
	input, err := openConsoleFile("CONIN$")
	if err != nil {
		return nil, err
	}
	output, err := openConsoleFile("CONOUT$")
	if err != nil {
		return nil, errors.Join(err, windows.CloseHandle(input))
	}
	const manualReset, unsignalled = 1, 0
	cancelled, err := windows.CreateEvent(nil, manualReset, unsignalled, nil)
	if err != nil {
		return nil, errors.Join(err, windows.CloseHandle(input), windows.CloseHandle(output))
	}
	return &console{consoleDevice: consoleHandles{input: input, output: output, cancelled: cancelled}}, nil
}

func openConsoleFile(name string) (windows.Handle, error) {
	return windows.Open(name, windows.O_RDWR|windows.O_CLOEXEC, 0)
}

// consoleHandles is the real consoleDevice.
type consoleHandles struct {
	input, output windows.Handle
	cancelled     windows.Handle // an event
}

func (h consoleHandles) modes() (consoleModes, error) {
	var modes consoleModes
	err := errors.Join(windows.GetConsoleMode(h.input, &modes.input), windows.GetConsoleMode(h.output, &modes.output))
	return modes, err
}

func (h consoleHandles) setInputMode(mode uint32) error {
	return windows.SetConsoleMode(h.input, mode)
}

func (h consoleHandles) setOutputMode(mode uint32) error {
	return windows.SetConsoleMode(h.output, mode)
}

func (h consoleHandles) WindowSize() (tcell.WindowSize, error) {
	var info windows.ConsoleScreenBufferInfo
	if err := windows.GetConsoleScreenBufferInfo(h.output, &info); err != nil {
		return tcell.WindowSize{}, err
	}
	visible := info.Window // its edges are inclusive
	return tcell.WindowSize{Width: int(visible.Right-visible.Left) + 1, Height: int(visible.Bottom-visible.Top) + 1}, nil
}

func (h consoleHandles) readRecords(into []inputRecord) (int, error) {
	// When both are ready the first wins, so a flood of input cannot hold off the end.
	ready, err := windows.WaitForMultipleObjects([]windows.Handle{h.cancelled, h.input}, false, windows.INFINITE)
	if err != nil {
		return 0, err
	}
	if ready == windows.WAIT_OBJECT_0 {
		return 0, io.EOF
	}
	var n uint32
	succeeded, _, err := readConsoleInput.Call(uintptr(h.input), uintptr(unsafe.Pointer(&into[0])), uintptr(len(into)), uintptr(unsafe.Pointer(&n)))
	if succeeded == 0 {
		return 0, err
	}
	return int(n), nil
}

func (h consoleHandles) cancelReads() error { return windows.SetEvent(h.cancelled) }

func (h consoleHandles) allowReads() error { return windows.ResetEvent(h.cancelled) }

func (h consoleHandles) writeUTF16(text []uint16) (int, error) {
	var n uint32
	err := windows.WriteConsole(h.output, &text[0], uint32(len(text)), &n, nil)
	return int(n), err
}

func (h consoleHandles) Close() error {
	return errors.Join(windows.CloseHandle(h.input), windows.CloseHandle(h.output), windows.CloseHandle(h.cancelled))
}
