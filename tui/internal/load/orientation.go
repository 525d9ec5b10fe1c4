package load

import (
	"bytes"
	"encoding/binary"
)

// orientation is Exif's tag of that name, from 1 to 8. A camera stores a photograph as its sensor lay, and says so there.
type orientation uint16

const asStored orientation = 1

// orientationOf reads the start of a file. Anything but a JPEG with sound Exif data is as stored.
func orientationOf(header []byte) orientation {
	const exifMarker = 0xe1
	rest, isJPEG := bytes.CutPrefix(header, []byte{0xff, 0xd8})
	for isJPEG && len(rest) >= 4 && rest[0] == 0xff {
		end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
		if end < 4 || end > len(rest) {
			break
		}
		if tiff, isExif := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); isExif && rest[1] == exifMarker {
			return orientationIn(tiff)
		}
		rest = rest[end:]
	}
	return asStored
}

// orientationIn looks through the first directory of a TIFF structure.
func orientationIn(tiff []byte) orientation {
	const tag, entrySize = 0x112, 12
	if len(tiff) < 8 {
		return asStored
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := tiff[min(uint32(len(tiff)-2), order.Uint32(tiff[4:])):]
	count, entries := order.Uint16(directory), directory[2:]
	for ; count > 0 && len(entries) >= entrySize; count, entries = count-1, entries[entrySize:] {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == tag && value >= 1 && value <= 8 {
			return orientation(value)
		}
	}
	return asStored
}

// upright returns stored rows as a viewer shows them.
func (o orientation) upright(stored []string) []string {
	swapsAxes, mirrorsX, mirrorsY := o >= 5, o%4 >= 2, o == 3 || o == 4 || o == 7 || o == 8
	width, height := len(stored[0]), len(stored)
	if swapsAxes {
		width, height = height, width
	}
	rows, row := make([]string, height), make([]byte, width)
	for y := range rows {
		for x := range row {
			fromX, fromY := x, y
			if mirrorsX {
				fromX = width - 1 - x
			}
			if mirrorsY {
				fromY = height - 1 - y
			}
			if swapsAxes {
				fromX, fromY = fromY, fromX
			}
			row[x] = stored[fromY][fromX]
		}
		rows[y] = string(row)
	}
	return rows
}
