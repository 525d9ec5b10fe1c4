package ui

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/plain"
	"example.com/carom/tui/internal/widget"
)

func (u *ui) playRows(room widget.Rect) (rows []row) {
	for p := range edit.Parameters {
		rows = append(rows, u.slider(p))
	}
	v := u.view
	rows = append(rows, nil,
		u.reading("Energy", plain.Number(v.Totals.Kinetic+v.Totals.Potential, 5)),
		u.reading("Collisions", plain.Count(v.Stats.BallCollisions+v.Stats.WallCollisions+v.Stats.ObstacleCollisions)),
		u.reading("Clock", clock(v.Time, v.Tempo)),
		nil,
	)
	if i := edit.PaddleOf(v.Obstacles, v.Selected); i >= 0 {
		rows = append(rows, u.paddleRows(i)...)
	}
	if note := u.note(v.Description, room.Width); len(rows)+len(note) <= room.Height {
		rows = append(rows, note...)
	}
	return rows
}

func (u *ui) paddleRows(paddle int) []row {
	rows := []row{u.reading("Paddle (a, d)", degrees(u.view.Obstacles[paddle].Angle))}
	if hit := u.view.PaddleHit; hit != nil {
		in := hit.A.Before
		toFace := math.Asin(min(1, math.Abs(in.Dot(hit.Normal))/in.Len())) * 180 / math.Pi
		rows = append(rows,
			u.reading("In, out", degrees(headingOf(in))+" → "+degrees(headingOf(hit.A.After))),
			u.reading("To its face", degrees(toFace)),
		)
	}
	return append(rows, nil)
}

func degrees(angle float64) string { return plain.Number(math.Round(angle*10)/10, 4) + "°" }

// headingOf is from 0 up to 360, to a tenth of a degree.
func headingOf(v sim.Vec) float64 {
	return math.Mod(math.Round(math.Atan2(v.Y, v.X)*1800/math.Pi)+3600, 3600) / 10
}
