module example.com/carom/sim/peerbench

go 1.26.0

require example.com/carom v0.0.0

require golang.org/x/sys v0.50.0 // indirect

replace example.com/carom => ../..
