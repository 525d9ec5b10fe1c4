package term

import (
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

type pen struct {
	fg, bg sgrColor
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
	tcell.Screen // a simulation, for the queue of events and the modes: a Terminal sets the real ones

	profile       Profile
	maxDepth      Depth
	unicode       bool
	style         tcell.Style // stands in for tcell.StyleDefault
	width, height int
	cells         []cell
	cursor        int // index of the cell, or −1 if hidden
	image         imageRegion
	images        imageEncoder
	clipboard     []byte // waits for the next frame
	encoder
}

// NewScreen returns a blank screen.
func NewScreen(profile Profile, width, height int) *Screen {
	s := &Screen{Screen: tcell.NewSimulationScreen(""), profile: profile, maxDepth: TrueColor, unicode: profile.Unicode}
	_ = s.Init()           // a simulation fails only for an unknown character set
	s.Screen.SetSize(0, 0) // its cells are never used
	s.SetSize(width, height)
	return s
}

// Profile returns what is known of the terminal.
func (s *Screen) Profile() Profile { return s.profile }

// Use says, for what is drawn from now on, the most colours worth sending, and whether to go beyond ASCII.
func (s *Screen) Use(most Depth, unicode bool) { s.maxDepth, s.unicode = most, unicode }

// Depth returns the colours in use.
func (s *Screen) Depth() Depth { return min(s.profile.Depth, s.maxDepth) }

// Colors returns their number.
func (s *Screen) Colors() int { return [...]int{0, 16, 256, 1 << 24}[s.Depth()] }

// CanDisplay reports whether a character is shown as itself or, if fallbacks count, as one like it.
func (s *Screen) CanDisplay(r rune, withFallbacks bool) bool {
	shown := s.displayable(r)
	return shown == r || withFallbacks && shown != '?'
}

// Show does nothing: a Terminal sends frames when its link has room.
func (s *Screen) Show() {}

// SetStyle sets what is drawn in place of tcell.StyleDefault from now on.
func (s *Screen) SetStyle(style tcell.Style) { s.style = style }

// SetSize blanks the screen, and has the next frame drawn in full.
func (s *Screen) SetSize(width, height int) {
	s.width, s.height = width, height
	s.cells = slices.Repeat([]cell{blank}, width*height)
	s.Clear()
	s.Sync()
}

// Sync has the next frame drawn in full.
func (s *Screen) Sync() { s.shown = nil }

// Size returns the columns and rows.
func (s *Screen) Size() (width, height int) { return s.width, s.height }

// Clear blanks every cell and hides the cursor.
func (s *Screen) Clear() {
	s.Fill(' ', tcell.StyleDefault)
	s.HideCursor()
}

// Fill sets every cell.
func (s *Screen) Fill(glyph rune, style tcell.Style) {
	s.image = imageRegion{}
	for x := 0; x < s.width && s.height > 0; x++ {
		s.SetContent(x, 0, glyph, nil, style)
		if x+1 < s.width && s.cells[x+1].glyph == 0 {
			x++
		}
	}
	for y := 1; y < s.height; y++ {
		copy(s.cells[y*s.width:], s.cells[:s.width])
	}
}

func (s *Screen) holds(x, y int) bool { return x >= 0 && y >= 0 && x < s.width && y < s.height }

// ShowCursor puts the cursor in a cell.
func (s *Screen) ShowCursor(x, y int) {
	s.cursor = -1
	if s.holds(x, y) {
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
	if style == tcell.StyleDefault {
		style = s.style
	}
	fg, bg, attrs := style.Decompose()
	c := cell{s.displayable(glyph), pen{sgrColorOf(fg, s.Depth()), sgrColorOf(bg, s.Depth()), attrs}}
	row := s.cells[y*s.width : (y+1)*s.width]
	isWide := !isNarrow(c.glyph) && uniseg.StringWidth(string(c.glyph)) > 1
	if isWide && x+1 == len(row) {
		c.glyph, isWide = ' ', false
	}
	if c.glyph == '█' && c.fg >= indexedColor { // fewer bytes, and no seams where a font's block falls short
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

// PutStr is PutStrStyled in the default style.
func (s *Screen) PutStr(x, y int, text string) { s.PutStrStyled(x, y, text, tcell.StyleDefault) }

// PutStrStyled writes text along a row, as far as the edge.
func (s *Screen) PutStrStyled(x, y int, text string, style tcell.Style) {
	for text != "" && x < s.width {
		rest, width := s.Put(x, y, text, style)
		text, x = rest, x+width
	}
}

// SetCell sets a cell to the first of some characters, or to a space.
func (s *Screen) SetCell(x, y int, style tcell.Style, glyphs ...rune) {
	s.SetContent(x, y, slices.Concat(glyphs, []rune{' '})[0], nil, style)
}

// Get is GetContent with the character as a string.
func (s *Screen) Get(x, y int) (glyph string, style tcell.Style, width int) {
	r, _, style, width := s.GetContent(x, y)
	return string(r), style, width
}

// GetContent returns a cell as it will be shown, which may be in fewer colours than it was given.
func (s *Screen) GetContent(x, y int) (glyph rune, combining []rune, style tcell.Style, width int) {
	if !s.holds(x, y) {
		return ' ', nil, tcell.StyleDefault, 1
	}
	c := s.cells[y*s.width+x]
	width = 1
	if x+1 < s.width && s.cells[y*s.width+x+1].glyph == 0 {
		width = 2
	}
	style = tcell.StyleDefault.Foreground(c.fg.color()).Background(c.bg.color())
	return max(c.glyph, ' '), nil, style.Attributes(c.attrs).Underline(c.attrs&tcell.AttrUnderline != 0), width
}
