package canvas

import "math/bits"

// asciiFor picks a character whose ink lies about where the dots do.
func asciiFor(mask uint8, color Color) rune {
	const (
		leftColumn, rightColumn = 0b01000111, 0b10111000
		topRow, bottomRow       = 0b00001001, 0b11000000
		upperHalf, lowerHalf    = 0b00011011, 0b11100100
	)
	within := func(region uint8) bool { return mask&^region == 0 }
	count := bits.OnesCount8(mask)
	upper, lower := bits.OnesCount8(mask&upperHalf), bits.OnesCount8(mask&lowerHalf)
	switch shade, stroke := color.shade(), color.stroke(); {
	case stroke == '-' && lower == 0 && mask&topRow != 0:
		return '"'
	case stroke == '-' && upper == 0 && mask&bottomRow != 0:
		return '_'
	case stroke != ' ' && count < 7:
		return stroke
	case count >= 7 || count >= 5 && shade > 0:
		return rune("@@#*+="[shade])
	case mask == ^uint8(topRow) || mask == ^uint8(bottomRow): // a band, as along a cushion
		return '='
	case count >= 3 && (within(leftColumn) || within(rightColumn)):
		return '|'
	case count == 1 && upper == 1:
		return '\''
	case count == 1:
		return '.'
	case within(bottomRow):
		return '_'
	case count == 2 && within(^uint8(topRow|bottomRow)):
		return '-'
	case lower == 0:
		return '"'
	case upper == 0 && count < 4:
		return ','
	case count >= 5 && upper > lower:
		return 'P'
	case count >= 5 && upper == lower:
		return '8'
	}
	return 'o'
}
