package term

import (
	"slices"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

type pen struct {
	fg, bg ink
	attrs  tcell.AttrMask
}

// showsWhenBlank reports whether a space in this pen differs from no space.
func (p pen) showsWhenBlank() bool {
	return p.bg != 0 || p.attrs&(tcell.AttrReverse|tcell.AttrUnderline) != 0
}

type cell struct {
	glyph rune // 0 in the right half of a wide one
	pen
}

var blank = cell{glyph: ' '}

// Screen is a tcell.Screen for widgets to draw on. It is a back buffer: nothing
// reaches the terminal until a frame is encoded, and then only what changed.
// It holds printable characters alone, so no text can carry an escape through.
type Screen struct {
	tcell.Screen // a simulation, for the methods that have nothing to do with drawing

	profile       Profile
	width, height int
	cells         []cell
	cursor        int // index of the cell, or −1 if hidden
	encoder
}

// NewScreen returns a blank screen.
func NewScreen(profile Profile, width, height int) *Screen {
	s := &Screen{Screen: tcell.NewSimulationScreen(""), profile: profile}
	s.SetSize(width, height)
	return s
}

// Profile returns what the screen draws for.
func (s *Screen) Profile() Profile { return s.profile }

// SetProfile applies to what is drawn from now on.
func (s *Screen) SetProfile(profile Profile) { s.profile = profile }

// SetSize blanks the screen, and has the next frame drawn in full.
func (s *Screen) SetSize(width, height int) {
	s.width, s.height = width, height
	s.cells = make([]cell, width*height)
	s.Clear()
	s.Sync()
}

// Sync has the next frame drawn in full.
func (s *Screen) Sync() { s.shown = nil }

// Size returns the columns and rows.
func (s *Screen) Size() (width, height int) { return s.width, s.height }

// Clear blanks every cell and hides the cursor.
func (s *Screen) Clear() {
	for i := range s.cells {
		s.cells[i] = blank
	}
	s.HideCursor()
}

func (s *Screen) holds(x, y int) bool { return x >= 0 && y >= 0 && x < s.width && y < s.height }

// ShowCursor puts the cursor in a cell.
func (s *Screen) ShowCursor(x, y int) {
	if s.cursor = -1; s.holds(x, y) {
		s.cursor = y*s.width + x
	}
}

// HideCursor hides the cursor.
func (s *Screen) HideCursor() { s.cursor = -1 }

// SetContent sets a cell. Combining marks are dropped.
func (s *Screen) SetContent(x, y int, glyph rune, _ []rune, style tcell.Style) {
	if !s.holds(x, y) {
		return
	}
	fg, bg, attrs := style.Decompose()
	c := cell{s.displayable(glyph), pen{inkOf(fg, s.profile.Depth), inkOf(bg, s.profile.Depth), attrs}}
	row := s.cells[y*s.width : (y+1)*s.width]
	isWide := !isNarrow(c.glyph) && uniseg.StringWidth(string(c.glyph)) > 1
	if isWide && x+1 == len(row) {
		c.glyph, isWide = ' ', false
	}
	if c.glyph == '█' && c.fg >= indexedInk { // fewer bytes, and no seams where a font's block falls short
		c = cell{' ', pen{bg: c.fg}}
	}
	if c.glyph == ' ' && !c.showsWhenBlank() {
		c = blank
	}
	vacate(row, x)
	if isWide {
		vacate(row, x+1)
		row[x+1] = cell{0, c.pen}
	}
	row[x] = c
}

// vacate blanks the other half of a wide glyph that covers x.
func vacate(row []cell, x int) {
	if row[x].glyph == 0 {
		row[x-1] = blank
	} else if x+1 < len(row) && row[x+1].glyph == 0 {
		row[x+1] = blank
	}
}

// Put sets a cell to the first character of text, and returns the rest.
func (s *Screen) Put(x, y int, text string, style tcell.Style) (rest string, width int) {
	cluster, rest, width, _ := uniseg.FirstGraphemeClusterInString(text, -1)
	if width > 0 {
		s.SetContent(x, y, []rune(cluster)[0], nil, style)
	}
	return rest, width
}

// GetContent returns a cell's character. Styles are not kept in tcell's terms.
func (s *Screen) GetContent(x, y int) (glyph rune, combining []rune, style tcell.Style, width int) {
	if !s.holds(x, y) {
		return ' ', nil, tcell.StyleDefault, 1
	}
	return s.cells[y*s.width+x].glyph, nil, tcell.StyleDefault, 1
}

// isNarrow is true of what every terminal gives one cell: ASCII, lines, blocks and braille.
func isNarrow(r rune) bool {
	return r >= ' ' && r <= '~' || r >= 0x2500 && r <= 0x259f || r >= 0x2800 && r <= 0x28ff
}

var (
	fancyGlyphs   = []rune("╭╮╰╯─│━┤└┬●○·°×…←→↑↓‹›")
	consoleGlyphs = []rune("┌┐└┘─│═┤└┬■o·°x~←→↑↓<>")
	asciiGlyphs   = []rune("++++-|=+++Oo- x~<>^v<>")
)

func (s *Screen) displayable(r rune) rune {
	if r >= ' ' && r <= '~' {
		return r
	}
	if !s.profile.Unicode || s.profile.Console {
		switch i := slices.Index(fancyGlyphs, r); {
		case i >= 0 && s.profile.Unicode:
			return consoleGlyphs[i]
		case i >= 0:
			return asciiGlyphs[i]
		case !s.profile.Unicode:
			return '?'
		}
	}
	if !isNarrow(r) && (!unicode.IsPrint(r) || uniseg.StringWidth(string(r)) == 0) {
		return '?'
	}
	return r
}
