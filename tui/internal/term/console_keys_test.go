package term

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"
	"unsafe"
)

func keyDown(virtualKey, character uint16, controlKeys uint32) inputRecord {
	return inputRecord{kind: keyRecord, down: 1, repeats: 1, virtualKey: virtualKey, character: character, controlKeys: controlKeys}
}

func keyUp(virtualKey, character uint16, controlKeys uint32) inputRecord {
	record := keyDown(virtualKey, character, controlKeys)
	record.down = 0
	return record
}

func stroke(virtualKey, character uint16, controlKeys uint32) []inputRecord {
	return []inputRecord{keyDown(virtualKey, character, controlKeys), keyUp(virtualKey, character, controlKeys)}
}

func held(record inputRecord, repeats uint16) []inputRecord {
	record.repeats = repeats
	return []inputRecord{record}
}

// typedByNumber is Alt with the keypad's 2 and 3 while Num Lock is off.
func typedByNumber(character uint16) []inputRecord {
	const leftAlt = 0x2
	return slices.Concat([]inputRecord{keyDown(virtualAlt, 0, leftAlt)},
		stroke(virtualDown, 0, leftAlt), stroke(virtualPageDown, 0, leftAlt), []inputRecord{keyUp(virtualAlt, character, 0)})
}

func translateAll(records []inputRecord) string {
	var keys keyTranslator
	var out []byte
	for _, record := range records {
		out = keys.appendKey(out, record)
	}
	return string(out)
}

func TestKeyRecordsBecomeBytes(t *testing.T) {
	const virtualShift, virtualF1, altGr, high, low = 0x10, 0x70, 0x9, 0xd83c, 0xdfb1
	for name, c := range map[string]struct {
		records []inputRecord
		want    string
	}{
		"a release":          {stroke('Q', 'q', 0), "q"},
		"no character":       {slices.Concat(stroke(virtualShift, 0, shiftHeld), stroke(virtualAlt, 0, 0), stroke(virtualF1, 0, 0)), ""},
		"AltGr":              {stroke('E', '€', altGr), "€"},
		"Alt and an arrow":   {stroke(virtualUp, 0, altHeld|enhancedKey), "\x1b[A"},
		"a reply under Wine": {slices.Concat(stroke(0xdb, '[', 0x2), stroke('0', '0', 0), stroke('N', 'n', 0)), reply},
		"by number":          {typedByNumber('é'), "é"},
		"VT input":           {[]inputRecord{keyDown(0, escape, 0), keyDown(0, '[', 0), keyDown(0, 'A', 0)}, "\x1b[A"},
		"a held key":         {held(keyDown(virtualUp, 0, 0), 3), "\x1b[A\x1b[A\x1b[A"},
		"no count":           {held(keyDown(0, '+', 0), 0), "+"},
		"a huge count":       {held(keyDown(0, '+', 0), 65535), strings.Repeat("+", maxRepeats)},
		"a pair":             {slices.Concat(stroke(0, high, 0), stroke(0, low, 0)), "🎱"},
		"a pair by number":   {slices.Concat(typedByNumber(high), typedByNumber(low)), "🎱"},
		"halves apart":       {slices.Concat(stroke(0, high, 0), stroke('A', 'a', 0), stroke(0, low, 0)), "a"},
		"spare halves":       {slices.Concat(stroke(0, high, 0), stroke(0, high, 0), stroke(0, low, 0), stroke(0, low, 0)), "🎱"},
	} {
		if got := translateAll(c.records); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestNavigationKeysReachTheDecoder(t *testing.T) {
	for controlKeys, want := range map[uint32]string{
		0:         "Tab PgUp PgDn End Home Left Up Right Down Delete",
		shiftHeld: "Backtab Shift+PgUp Shift+PgDn Shift+End Shift+Home Shift+Left Shift+Up Shift+Right Shift+Down Shift+Delete",
	} {
		records := stroke(0x09, '\t', controlKeys)
		for _, virtualKey := range []uint16{0x21, 0x22, 0x23, 0x24, 0x25, 0x26, 0x27, 0x28, 0x2e} {
			records = append(records, stroke(virtualKey, 0, controlKeys|enhancedKey)...)
		}
		if got := describe(decodeInPieces(translateAll(records), 512).events); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAnInputRecordHasWindowsLayout(t *testing.T) {
	fromWindows := []byte{1, 0, 0, 0, 1, 0, 0, 0, 3, 0, 'Q', 0, 0x10, 0, 0x39, 0x04, 0x10, 0x01, 0, 0}
	var record inputRecord
	if size := unsafe.Sizeof(record); size != uintptr(len(fromWindows)) {
		t.Fatalf("a record takes %d bytes", size)
	}
	if binary.NativeEndian.Uint16(fromWindows) != 1 {
		t.Skip("Windows is little-endian")
	}
	copy(unsafe.Slice((*byte)(unsafe.Pointer(&record)), len(fromWindows)), fromWindows)
	if want := held(keyDown('Q', 'й', shiftHeld|enhancedKey), 3)[0]; record != want {
		t.Errorf("got %+v, want %+v", record, want)
	}
}
