version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - makezero
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - wastedassign
  settings:
    forbidigo:
      forbid:
        - pattern: ^tview\.(Styles|Borders|NewApplication)$
          msg: tview's global state is shared by every visitor
    gocritic:
      enabled-checks: [initClause, sloppyReassign]
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: error-strings
        - name: receiver-naming
        - name: redefines-builtin-id
        - name: var-naming
    # Imports run downward only. Each package lists all that it may import.
    depguard:
      rules:
        geom:
          list-mode: strict
          files: ["**/sim/internal/geom/*.go", "!$test"]
          allow:
            - $gostd
        model:
          list-mode: strict
          files: ["**/sim/internal/model/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/geom
        broadphase:
          list-mode: strict
          files: ["**/sim/internal/broadphase/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/buffer
            - example.com/carom/sim/internal/geom
        placement:
          list-mode: strict
          files: ["**/sim/internal/placement/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/broadphase
            - example.com/carom/sim/internal/disjoint
            - example.com/carom/sim/internal/geom
            - example.com/carom/sim/internal/model
        constraint:
          list-mode: strict
          files: ["**/sim/internal/constraint/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/buffer
            - example.com/carom/sim/internal/geom
        impact:
          list-mode: strict
          files: ["**/sim/internal/impact/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/buffer
            - example.com/carom/sim/internal/constraint
            - example.com/carom/sim/internal/geom
            - example.com/carom/sim/internal/model
        island:
          list-mode: strict
          files: ["**/sim/internal/island/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/buffer
            - example.com/carom/sim/internal/constraint
            - example.com/carom/sim/internal/disjoint
            - example.com/carom/sim/internal/geom
            - example.com/carom/sim/internal/model
        exact:
          list-mode: strict
          files: ["**/sim/internal/exact/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/buffer
            - example.com/carom/sim/internal/geom
            - example.com/carom/sim/internal/impact
            - example.com/carom/sim/internal/island
            - example.com/carom/sim/internal/model
            - example.com/carom/sim/internal/stepped$
            - golang.org/x/sys/cpu
        buffer:
          list-mode: strict
          files: ["**/sim/internal/buffer/*.go", "!$test"]
          allow:
            - $gostd
        disjoint:
          list-mode: strict
          files: ["**/sim/internal/disjoint/*.go", "!$test"]
          allow:
            - $gostd
        workers:
          list-mode: strict
          files: ["**/sim/internal/stepped/workers/*.go", "!$test"]
          allow:
            - $gostd
        kernel:
          list-mode: strict
          files: ["**/sim/internal/stepped/kernel/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/geom
            - golang.org/x/sys/cpu
        member:
          list-mode: strict
          files: ["**/sim/internal/stepped/member/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/buffer
            - example.com/carom/sim/internal/geom
            - example.com/carom/sim/internal/model
            - example.com/carom/sim/internal/stepped/kernel
        timestep:
          list-mode: strict
          files: ["**/sim/internal/stepped/timestep/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/geom
            - example.com/carom/sim/internal/model
            - example.com/carom/sim/internal/stepped/kernel
            - example.com/carom/sim/internal/stepped/member
        neighbour:
          list-mode: strict
          files: ["**/sim/internal/stepped/neighbour/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/broadphase
            - example.com/carom/sim/internal/buffer
            - example.com/carom/sim/internal/disjoint
            - example.com/carom/sim/internal/geom
            - example.com/carom/sim/internal/model
            - example.com/carom/sim/internal/stepped/member
            - example.com/carom/sim/internal/stepped/timestep
            - example.com/carom/sim/internal/stepped/workers
        kinematic:
          list-mode: strict
          files: ["**/sim/internal/stepped/kinematic/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/geom
            - example.com/carom/sim/internal/model
            - example.com/carom/sim/internal/stepped/kernel
            - example.com/carom/sim/internal/stepped/member
        link:
          list-mode: strict
          files: ["**/sim/internal/stepped/link/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/disjoint
            - example.com/carom/sim/internal/geom
            - example.com/carom/sim/internal/model
            - example.com/carom/sim/internal/stepped/kernel
            - example.com/carom/sim/internal/stepped/member
            - example.com/carom/sim/internal/stepped/timestep
        contact:
          list-mode: strict
          files: ["**/sim/internal/stepped/contact/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/buffer
            - example.com/carom/sim/internal/geom
            - example.com/carom/sim/internal/model
            - example.com/carom/sim/internal/stepped/kernel
            - example.com/carom/sim/internal/stepped/kinematic
            - example.com/carom/sim/internal/stepped/member
            - example.com/carom/sim/internal/stepped/neighbour
            - example.com/carom/sim/internal/stepped/timestep
        friction:
          list-mode: strict
          files: ["**/sim/internal/stepped/friction/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/buffer
            - example.com/carom/sim/internal/geom
            - example.com/carom/sim/internal/model
            - example.com/carom/sim/internal/stepped/contact
            - example.com/carom/sim/internal/stepped/kernel
            - example.com/carom/sim/internal/stepped/kinematic
            - example.com/carom/sim/internal/stepped/member
            - example.com/carom/sim/internal/stepped/neighbour
            - example.com/carom/sim/internal/stepped/timestep
        bounce:
          list-mode: strict
          files: ["**/sim/internal/stepped/bounce/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/buffer
            - example.com/carom/sim/internal/geom
            - example.com/carom/sim/internal/impact
            - example.com/carom/sim/internal/model
            - example.com/carom/sim/internal/stepped/contact
            - example.com/carom/sim/internal/stepped/kernel
            - example.com/carom/sim/internal/stepped/kinematic
            - example.com/carom/sim/internal/stepped/member
            - example.com/carom/sim/internal/stepped/neighbour
            - example.com/carom/sim/internal/stepped/timestep
        substep:
          list-mode: strict
          files: ["**/sim/internal/stepped/substep/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/buffer
            - example.com/carom/sim/internal/stepped/contact
            - example.com/carom/sim/internal/stepped/friction
            - example.com/carom/sim/internal/stepped/kernel
            - example.com/carom/sim/internal/stepped/kinematic
            - example.com/carom/sim/internal/stepped/link
            - example.com/carom/sim/internal/stepped/member
            - example.com/carom/sim/internal/stepped/neighbour
            - example.com/carom/sim/internal/stepped/timestep
        sleep:
          list-mode: strict
          files: ["**/sim/internal/stepped/sleep/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/buffer
            - example.com/carom/sim/internal/disjoint
            - example.com/carom/sim/internal/geom
            - example.com/carom/sim/internal/model
            - example.com/carom/sim/internal/stepped/contact
            - example.com/carom/sim/internal/stepped/friction
            - example.com/carom/sim/internal/stepped/link
            - example.com/carom/sim/internal/stepped/member
            - example.com/carom/sim/internal/stepped/neighbour
            - example.com/carom/sim/internal/stepped/timestep
        statics:
          list-mode: strict
          files: ["**/sim/internal/stepped/statics/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/geom
            - example.com/carom/sim/internal/stepped/contact
            - example.com/carom/sim/internal/stepped/friction
            - example.com/carom/sim/internal/stepped/kernel
            - example.com/carom/sim/internal/stepped/member
            - example.com/carom/sim/internal/stepped/neighbour
            - example.com/carom/sim/internal/stepped/timestep
        testkit:
          list-mode: strict
          files: ["**/sim/internal/testkit/*.go"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/geom
        piletest:
          list-mode: strict
          files: ["**/sim/internal/stepped/piletest/*.go"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/geom
            - example.com/carom/sim/internal/model
            - example.com/carom/sim/internal/stepped/
        stepped:
          list-mode: strict
          files: ["**/sim/internal/stepped/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/buffer
            - example.com/carom/sim/internal/geom
            - example.com/carom/sim/internal/model
            - example.com/carom/sim/internal/stepped/
        sim:
          list-mode: strict
          files: ["**/sim/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/internal/
        scene:
          list-mode: strict
          files: ["**/sim/scene/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim$
            - golang.org/x/text
            - golang.org/x/image
            - github.com/agnivade/levenshtein
        printable:
          list-mode: strict
          files: ["**/tui/internal/printable/*.go", "!$test"]
          allow:
            - $gostd
        guard:
          list-mode: strict
          files: ["**/tui/internal/guard/*.go", "!$test"]
          allow:
            - $gostd
        atomicfile:
          list-mode: strict
          files: ["**/tui/internal/atomicfile/*.go", "!$test"]
          allow:
            - $gostd
        recovery:
          list-mode: strict
          files: ["**/tui/internal/recovery/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/scene
            - github.com/adrg/xdg
        canvas:
          list-mode: strict
          files: ["**/tui/internal/canvas/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/gdamore/tcell
            - golang.org/x/image
        term:
          list-mode: strict
          files: ["**/tui/internal/term/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/tui/internal/guard
            - github.com/gdamore/tcell
            - github.com/rivo/uniseg
            - golang.org/x/sys/unix
            - golang.org/x/sys/windows
            - golang.org/x/text/width
        theory:
          list-mode: strict
          files: ["**/tui/internal/theory/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim$
        measure:
          list-mode: strict
          files: ["**/tui/internal/measure/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim$
            - example.com/carom/tui/internal/theory
        load:
          list-mode: strict
          files: ["**/tui/internal/load/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim$
            - example.com/carom/sim/scene
            - example.com/carom/tui/internal/printable
            - github.com/disintegration/imaging
        render:
          list-mode: strict
          files: ["**/tui/internal/render/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim$
            - example.com/carom/tui/internal/canvas
            - example.com/carom/tui/internal/measure
            - example.com/carom/tui/internal/theory
            - example.com/carom/tui/internal/ballcolor
            - example.com/carom/tui/internal/kind
            - example.com/carom/tui/internal/printable
            - github.com/lucasb-eyer/go-colorful
            - github.com/rivo/uniseg
        display:
          list-mode: strict
          files: ["**/tui/internal/display/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim$
            - example.com/carom/tui/internal/canvas
            - example.com/carom/tui/internal/printable
            - example.com/carom/tui/internal/render
            - example.com/carom/tui/internal/term
            - github.com/gdamore/tcell
            - github.com/rivo/uniseg
        widget:
          list-mode: strict
          files: ["**/tui/internal/widget/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/tui/internal/canvas
            - example.com/carom/tui/internal/printable
            - github.com/gdamore/tcell
            - github.com/rivo/
        export:
          list-mode: strict
          files: ["**/tui/internal/export/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/tui/internal/measure
            - example.com/carom/tui/internal/printable
            - example.com/carom/sim$
            - example.com/carom/tui/internal/canvas
            - example.com/carom/tui/internal/render
            - golang.org/x/image
        ballcolor:
          list-mode: strict
          files: ["**/tui/internal/ballcolor/*.go", "!$test"]
          allow:
            - $gostd
        kind:
          list-mode: strict
          files: ["**/tui/internal/kind/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim$
        pool:
          list-mode: strict
          files: ["**/tui/internal/pool/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim$
            - example.com/carom/sim/scene
        computer:
          list-mode: strict
          files: ["**/tui/internal/computer/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim$
            - example.com/carom/tui/internal/pool
            - example.com/carom/tui/internal/edit
        edit:
          list-mode: strict
          files: ["**/tui/internal/edit/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/tui/internal/pool
            - example.com/carom/tui/internal/measure
            - example.com/carom/sim$
            - example.com/carom/sim/scene
            - example.com/carom/tui/internal/printable
            - example.com/carom/tui/internal/ballcolor
            - example.com/carom/tui/internal/kind
          deny:
            - {pkg: time, desc: an edit must give the same result when it is replayed}
        live:
          list-mode: strict
          files: ["**/tui/internal/live/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/tui/internal/pool
            - example.com/carom/tui/internal/computer
            - example.com/carom/tui/internal/measure
            - example.com/carom/sim$
            - example.com/carom/sim/scene
            - example.com/carom/tui/internal/edit
            - example.com/carom/tui/internal/printable
        ui:
          list-mode: strict
          files: ["**/tui/internal/ui/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/tui/internal/pool
            - example.com/carom/tui/internal/export
            - example.com/carom/sim$
            - example.com/carom/sim/scene
            - example.com/carom/tui/internal/atomicfile
            - example.com/carom/tui/internal/canvas
            - example.com/carom/tui/internal/edit
            - example.com/carom/tui/internal/guard
            - example.com/carom/tui/internal/live
            - example.com/carom/tui/internal/load
            - example.com/carom/tui/internal/measure
            - example.com/carom/tui/internal/display
            - example.com/carom/tui/internal/printable
            - example.com/carom/tui/internal/recovery
            - example.com/carom/tui/internal/render
            - example.com/carom/tui/internal/term
            - example.com/carom/tui/internal/theory
            - example.com/carom/tui/internal/ballcolor
            - example.com/carom/tui/internal/kind
            - example.com/carom/tui/internal/widget
            - github.com/gdamore/tcell
            - github.com/rivo/tview
        sshd:
          list-mode: strict
          files: ["**/tui/internal/sshd/*.go", "!$test"]
          allow:
            - $gostd
            - example.com/carom/sim/scene
            - example.com/carom/tui/internal/atomicfile
            - example.com/carom/tui/internal/edit
            - example.com/carom/tui/internal/guard
            - example.com/carom/tui/internal/live
            - example.com/carom/tui/internal/printable
            - example.com/carom/tui/internal/term
            - example.com/carom/tui/internal/ui
            - github.com/gdamore/tcell
            - golang.org/x/crypto/ssh
            - golang.org/x/time/rate
        pure:
          list-mode: lax
          files: ["**/sim/*.go", "**/sim/internal/**", "!**/workers/*.go", "!$test"] # workers times itself, to choose how many cores to use
          deny:
            - {pkg: time, desc: the physics has no clock}
            - {pkg: os, desc: the physics does no I/O}
            - {pkg: sync$, desc: the physics takes no lock}

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
