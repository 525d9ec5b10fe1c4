package term

import (
	"unicode/utf16"
	"unicode/utf8"
)

// inputRecord has the layout of Windows's INPUT_RECORD. The fields after kind mean something only for a key.
type inputRecord struct {
	kind        uint16
	_           uint16
	down        int32 // 0 for a release
	repeats     uint16
	virtualKey  uint16
	_           uint16 // the scan code
	character   uint16 // UTF-16; 0 for none
	controlKeys uint32
}

// isAltCharacter is false with AltGr, which shows as Ctrl and Alt. Wine gives the CSI of a terminal's reply as Alt and [.
func (r inputRecord) isAltCharacter() bool {
	return r.down != 0 && r.character != 0 && r.controlKeys&altHeld != 0 && r.controlKeys&ctrlHeld == 0
}

// Kinds of record.
const keyRecord, resizeRecord = 0x1, 0x4

// Virtual keys.
const (
	virtualTab, virtualAlt                            = 0x09, 0x12
	virtualPageUp, virtualPageDown                    = 0x21, 0x22
	virtualEnd, virtualHome                           = 0x23, 0x24
	virtualLeft, virtualUp, virtualRight, virtualDown = 0x25, 0x26, 0x27, 0x28
	virtualDelete                                     = 0x2e
)

// Bits of controlKeys.
const (
	altHeld     = 0x1 | 0x2 // right or left
	ctrlHeld    = 0x4 | 0x8
	shiftHeld   = 0x10
	enhancedKey = 0x100 // an arrow or the like that is not the keypad's
)

// maxRepeats is about a second of a held key. More piled up in a stall, and would go on acting after the release.
const maxRepeats = 32

// navigationKeys holds what xterm sends. A console that gives VT input sends the same, a character a record.
var navigationKeys = map[uint16]struct{ plain, shifted string }{
	virtualUp:       {"\x1b[A", "\x1b[1;2A"},
	virtualDown:     {"\x1b[B", "\x1b[1;2B"},
	virtualRight:    {"\x1b[C", "\x1b[1;2C"},
	virtualLeft:     {"\x1b[D", "\x1b[1;2D"},
	virtualHome:     {"\x1b[H", "\x1b[1;2H"},
	virtualEnd:      {"\x1b[F", "\x1b[1;2F"},
	virtualDelete:   {"\x1b[3~", "\x1b[3;2~"},
	virtualPageUp:   {"\x1b[5~", "\x1b[5;2~"},
	virtualPageDown: {"\x1b[6~", "\x1b[6;2~"},
	virtualTab:      {"\t", "\x1b[Z"},
}

// keyTranslator turns a Windows console's key records into the bytes that a terminal would send.
type keyTranslator struct {
	highSurrogate rune // 0 unless the first half of a pair waits for the second
}

func (k *keyTranslator) appendKey(out []byte, record inputRecord) []byte {
	// A character typed by its number, with Alt and the keypad, comes when Alt is released.
	if record.down == 0 && record.virtualKey != virtualAlt {
		return out
	}
	text := k.translate(record)
	if text != "" && record.isAltCharacter() {
		text = "\x1b" + text
	}
	for range min(max(record.repeats, 1), maxRepeats) {
		out = append(out, text...)
	}
	return out
}

func (k *keyTranslator) translate(record inputRecord) string {
	sequences, isNavigation := navigationKeys[record.virtualKey]
	switch {
	case !isNavigation:
		return k.decodeUTF16(rune(record.character))
	case record.controlKeys&altHeld != 0 && record.controlKeys&enhancedKey == 0: // a digit of such a number, with Num Lock off
		return ""
	case record.controlKeys&shiftHeld != 0:
		return sequences.shifted
	}
	return sequences.plain
}

// decodeUTF16 drops half a pair that has no other half.
func (k *keyTranslator) decodeUTF16(unit rune) string {
	const firstLowSurrogate = 0xdc00
	if unit == 0 { // a modifier or a dead key, which may come between the halves
		return ""
	}
	high := k.highSurrogate
	k.highSurrogate = 0
	if !utf16.IsSurrogate(unit) {
		return string(unit)
	}
	if unit < firstLowSurrogate {
		k.highSurrogate = unit
	}
	if whole := utf16.DecodeRune(high, unit); whole != utf8.RuneError {
		return string(whole)
	}
	return ""
}
