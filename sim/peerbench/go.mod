module example.com/carom/sim/peerbench

go 1.26.8

require example.com/carom v0.0.0

replace example.com/carom => ../..
