package scene

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/carom/sim"
)

// An XYZ file is a series of frames. Each has a count on one line, a comment on the next, and then a line for each ball.

var (
	xyzStart   = regexp.MustCompile(`^[\s\pZ]*\d+[\t\pZ]*\n(.*)\n?(.*)`)
	isExtended = regexp.MustCompile(`(?i)\b(lattice|properties)\s*=`)
)

// startsAsXYZ tells one from an algs4 file, and from a table with a number for a title.
func startsAsXYZ(start []byte) bool {
	lines := xyzStart.FindSubmatch(withNewlines(start))
	if lines == nil {
		return false
	}
	comment, ball := strings.FieldsFunc(string(lines[1]), isSpace), strings.FieldsFunc(string(lines[2]), isSpace)
	_, header := findHeader(lines[1])
	switch {
	case isExtended.Match(lines[1]):
		return true
	case len(ball) < 4 || countNumbers(ball[1:4]) < 3 || strings.IndexAny(ball[0], "#/") == 0 || len(header.cells) == len(ball):
		return false
	case isNumber(ball[0]): // an atomic number
		return len(ball) == 4 && (len(comment) == 0 || slices.ContainsFunc(comment, func(word string) bool { return !isNumber(word) }))
	}
	return true
}

// frame is the text of one.
type frame struct {
	line    int // of its comment, from 1; 0 until there is a frame
	comment string
	balls   []byte
}

const longestLine = 1 << 20 // bytes

// lastFrame holds one frame at a time.
func lastFrame(text io.Reader) (last frame, err error) {
	lines, line, size := bufio.NewScanner(text), 0, 0
	lines.Buffer(make([]byte, 64<<10), longestLine+len("\r\n"))
	lines.Split(func(data []byte, atEOF bool) (advance int, token []byte, err error) {
		advance, token = cutLine(data, atEOF)
		if size += advance; size > maxFileSize {
			err = errTooLarge
		} else if len(token) > longestLine {
			err = bufio.ErrTooLong
		}
		return advance, token, err
	})
	count, left := 0, 0 // the frame's balls, and its lines that are yet to come
	for lines.Scan() {
		line++
		switch next := lines.Bytes(); {
		case left > count:
			last, left = frame{line, string(next), last.balls[:0]}, count
		case left > 0:
			last.balls, left = append(append(last.balls, next...), '\n'), left-1
		case len(bytes.TrimFunc(next, isSpace)) > 0:
			if count, err = countOfFrame(strings.TrimFunc(string(next), isSpace)); err != nil {
				return last, fmt.Errorf("line %d: %w", line, err)
			}
			left = count + 1
		}
	}
	switch {
	case errors.Is(lines.Err(), bufio.ErrTooLong):
		return last, fmt.Errorf("line %d is past the limit of 1 MiB", line+1)
	case lines.Err() == nil && left > 0:
		return last, fmt.Errorf("line %d: the file ends after %d of the %d balls that its last frame promises", line, max(count-left, 0), count)
	}
	return last, lines.Err()
}

// cutLine takes any line end. It returns no line if it needs more data.
func cutLine(data []byte, atEOF bool) (advance int, line []byte) {
	switch end := bytes.IndexAny(data, "\r\n"); {
	case end < 0 && atEOF && len(data) > 0:
		return len(data), data
	case end < 0, data[end] == '\r' && end+1 == len(data) && !atEOF:
		return 0, nil
	case bytes.HasPrefix(data[end:], []byte("\r\n")):
		return end + 2, data[:end]
	default:
		return end + 1, data[:end]
	}
}

func countOfFrame(text string) (int, error) {
	count, err := strconv.ParseUint(text, 10, 64)
	switch {
	case count > sim.MaxBalls:
		return 0, fmt.Errorf("the count %s is past the limit of 1,000,000 balls", quote(text))
	case err != nil:
		return 0, fmt.Errorf("a frame of an XYZ file starts with its count of balls, but here is %s; check the count of the frame before", quote(text))
	}
	return int(count), nil
}
