package term

import (
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"unicode/utf16"

	"github.com/gdamore/tcell/v2"
)

// Bits of a console's input mode. Those left out are lines, echo, Ctrl-C as a signal, and selecting with the mouse.
const (
	reportResizes = 0x8
	extendedFlags = 0x80 // without it, selecting stays on and takes the clicks
	vtInput       = 0x200
)

// Bits of its output mode.
const (
	processedOutput = 0x1
	vtOutput        = 0x4
	noAutoReturn    = 0x8 // a line feed keeps the column, as on a raw terminal
)

var errOldConsole = errors.New("this console cannot show ANSI sequences; " +
	`turn off "Use legacy console" in its properties, use Windows Terminal, or simulate without a picture with carom run`)

type consoleModes struct{ input, output uint32 }

// consoleDevice is what console needs of Windows, so that a test can stand in for it on any system.
type consoleDevice interface {
	modes() (consoleModes, error)
	setInputMode(mode uint32) error
	setOutputMode(mode uint32) error
	WindowSize() (tcell.WindowSize, error)

	// readRecords waits for at least one record. From cancelReads until allowReads it gives io.EOF.
	readRecords(into []inputRecord) (int, error)
	cancelReads() error
	allowReads() error

	writeUTF16(text []uint16) (int, error)
	io.Closer
}

// console is a Windows console as a tcell.Tty. That of tcell passes on a key's
// release as if it were the key, and gives the size of the scrollback for the window's.
type console struct {
	consoleDevice

	found    consoleModes // as they were before Start
	onResize atomic.Pointer[func()]
	keys     keyTranslator
	unread   []byte
}

func (c *console) Start() error {
	found, err := c.modes()
	if err != nil {
		return fmt.Errorf("reading the console's modes: %w", err)
	}
	c.found, c.keys, c.unread = found, keyTranslator{}, nil
	if err := c.enterRawMode(); err != nil {
		return errors.Join(err, c.Stop())
	}
	return nil
}

func (c *console) enterRawMode() error {
	if err := c.setOutputMode(processedOutput | vtOutput | noAutoReturn); err != nil {
		return errOldConsole
	}
	err := c.setInputMode(reportResizes | extendedFlags | vtInput)
	if err != nil { // keys still work, through keyTranslator
		err = c.setInputMode(reportResizes | extendedFlags)
	}
	if err != nil {
		return fmt.Errorf("setting the console's input mode: %w", err)
	}
	return c.allowReads()
}

func (c *console) Drain() error { return c.cancelReads() }

func (c *console) Stop() error {
	return errors.Join(c.setInputMode(c.found.input), c.setOutputMode(c.found.output))
}

func (c *console) NotifyResize(callback func()) { c.onResize.Store(&callback) }

// Read also reports resizes, which come among the keys.
func (c *console) Read(into []byte) (int, error) {
	var records [128]inputRecord
	for len(c.unread) == 0 {
		n, err := c.readRecords(records[:])
		if err != nil {
			return 0, err
		}
		for _, record := range records[:n] {
			c.receive(record)
		}
	}
	n := copy(into, c.unread)
	c.unread = c.unread[n:]
	return n, nil
}

func (c *console) receive(record inputRecord) {
	switch record.kind {
	case keyRecord:
		c.unread = c.keys.appendKey(c.unread, record)
	case resizeRecord:
		if callback := c.onResize.Load(); callback != nil && *callback != nil {
			(*callback)()
		}
	}
}

// Write takes whole characters. It writes UTF-16, which no code page changes.
func (c *console) Write(text []byte) (int, error) {
	for left := utf16.Encode([]rune(string(text))); len(left) > 0; {
		n, err := c.writeUTF16(left)
		if err != nil {
			return 0, err
		}
		if n == 0 {
			return 0, io.ErrShortWrite
		}
		left = left[n:]
	}
	return len(text), nil
}
