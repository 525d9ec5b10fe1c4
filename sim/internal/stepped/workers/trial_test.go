package workers

import "testing"

func TestWorkersAreUsedOnlyWhileTheyHelp(t *testing.T) {
	var tried trial
	for _, speedUp := range []float64{1.8, 1.1, 1.5, 0.5} {
		const steps, slack = 20 * trialEvery, 0.15 // it takes two rounds of the twenty to notice, and the trials take a twentieth
		shared := 0
		for step := range steps {
			work := float64(1 + step%7)
			if tried.isAlone {
				tried.add(cost{work, work})
			} else {
				tried.add(cost{work / speedUp, work})
				shared++
			}
		}
		if share := float64(shared) / steps; speedUp > 1.3 && share < 1-slack || speedUp < 1.2 && share > slack {
			t.Errorf("with a speed-up of %v they are used in %v of the steps", speedUp, share)
		}
	}
}
