package term

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"
)

const (
	// Frames take turns with this number and the next, so that the old one goes only once the new one shows.
	kittyFirstID = 0x636172 * 2

	// kittyChunk is the bytes that make the protocol's limit of 4,096 in base 64.
	kittyChunk = 3072
)

// kittyEncoder speaks https://sw.kovidgoyal.net/kitty/graphics-protocol/.
// It sends a PNG with a palette, which has a quarter of the bytes of RGBA to compress.
type kittyEncoder struct {
	shownID int // 0 if no image shows
	file    bytes.Buffer
	buffers *png.EncoderBuffer
}

// Get and Put make it a png.EncoderBufferPool.
func (k *kittyEncoder) Get() *png.EncoderBuffer  { return k.buffers }
func (k *kittyEncoder) Put(b *png.EncoderBuffer) { k.buffers = b }

// appendImage stretches an image over some cells from the cursor.
func (k *kittyEncoder) appendImage(out []byte, picture *image.Paletted, cells image.Point) []byte {
	// The background is left to the terminal. A full palette keeps the encoder on its fast path of a byte a pixel.
	seeThrough := *picture
	seeThrough.Palette = append(color.Palette{color.Transparent}, picture.Palette[1:]...)
	for len(seeThrough.Palette) <= 16 {
		seeThrough.Palette = append(seeThrough.Palette, color.Black)
	}
	k.file.Reset()
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: k}).Encode(&k.file, &seeThrough) // it fails only for an empty image

	id := kittyFirstID
	if k.shownID == id {
		id++
	}
	out = fmt.Appendf(out, "\x1b_Ga=T,f=100,i=%d,c=%d,r=%d,C=1,", id, cells.X, cells.Y)
	for k.file.Len() > kittyChunk {
		out = append(base64.StdEncoding.AppendEncode(append(out, "q=2,m=1;"...), k.file.Next(kittyChunk)), "\x1b\\\x1b_G"...)
	}
	out = append(base64.StdEncoding.AppendEncode(append(out, "q=2,m=0;"...), k.file.Bytes()), "\x1b\\"...)
	out = k.appendRemoval(out)
	k.shownID = id
	return out
}

func (k *kittyEncoder) appendRemoval(out []byte) []byte {
	if k.shownID != 0 {
		out, k.shownID = fmt.Appendf(out, "\x1b_Ga=d,d=I,i=%d,q=2\x1b\\", k.shownID), 0
	}
	return out
}
