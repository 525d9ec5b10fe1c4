package canvas

// pattern is a cell's eight dots, in braille's order: three down the left, three down the right, then the bottom row.
type pattern struct {
	dots [8]Color
	mask uint8
}

var dotColumns, dotRows = [8]int{0, 0, 0, 1, 1, 1, 0, 1}, [8]int{0, 1, 2, 0, 1, 2, 3, 3}

func (p *pattern) read(c *Canvas, x, y int) {
	d, w := c.dots[y*CellHeight*c.Width+x*CellWidth:], c.Width
	p.dots = [8]Color{d[0], d[w], d[2*w], d[1], d[w+1], d[2*w+1], d[3*w], d[3*w+1]}
	for bit, dot := range &p.dots {
		p.mask |= uint8(dot>>31) << bit
	}
}

// color is that of the majority, among the dots that are not recessive if there are any.
func (p *pattern) color() (color Color) {
	lead := 0
	for _, dot := range &p.dots {
		switch {
		case dot == Empty:
		case dot == color:
			lead++
		case color != Empty && dot&^color&recessive != 0:
		case lead == 0 || color&^dot&recessive != 0:
			color, lead = dot, 1
		default:
			lead--
		}
	}
	return color
}

func (p *pattern) braille() cell { return cell{0x2800 + rune(p.mask), p.color(), Empty} }
