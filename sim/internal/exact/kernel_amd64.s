//go:build !purego

#include "go_asm.h"
#include "textflag.h"

DATA never<>(SB)/8, $0x7ff0000000000000
GLOBL never<>(SB), RODATA|NOPTR, $8
DATA half<>(SB)/8, $0.5
GLOBL half<>(SB), RODATA|NOPTR, $8

// LIST writes the body in AX to the list, and counts it unless it is none.
#define LIST \
	MOVL AX, probe_near(DI)(CX*4); \
	NOTL AX; \
	SHRL $31, AX; \
	ADDQ AX, CX

// PAD fills the last four up with self.
#define PAD \
	MOVL probe_ignored(DI), AX; \
	MOVL AX, probe_near+0(DI)(CX*4); \
	MOVL AX, probe_near+4(DI)(CX*4); \
	MOVL AX, probe_near+8(DI)(CX*4); \
	MOVL AX, probe_near+12(DI)(CX*4)

#define FOUR \
	MOVL probe_near+0(DI)(BX*4), R8; \
	MOVL probe_near+4(DI)(BX*4), R9; \
	MOVL probe_near+8(DI)(BX*4), R10; \
	MOVL probe_near+12(DI)(BX*4), R11

// TWO loads two neighbouring fields of the four movers at R8 to R11.
#define TWO(at, even, odd) \
	VMOVUPD     at(SI)(R8*1), X0; \
	VMOVUPD     at(SI)(R9*1), X1; \
	VINSERTF128 $1, at(SI)(R10*1), Y0, Y0; \
	VINSERTF128 $1, at(SI)(R11*1), Y1, Y1; \
	VUNPCKLPD   Y1, Y0, even; \
	VUNPCKHPD   Y1, Y0, odd

// FLY takes one axis of their positions on by Y8, the time flown.
#define FLY(p, v) \
	VMULPD Y8, v, Y0; \
	VADDPD Y0, p, p

// RELATIVE turns one axis of their positions and velocities into self's, relative to them.
#define RELATIVE(axis, p, v) \
	VBROADCASTSD (particle_position+axis)(DI), Y0; \
	VSUBPD       p, Y0, p; \
	VBROADCASTSD (particle_velocity+axis)(DI), Y0; \
	VSUBPD       v, Y0, v

// NEAREST turns one axis of the offsets into that of the nearest images.
#define NEAREST(axis, p) \
	VBROADCASTSD (probe_perSide+axis)(DI), Y0; \
	VMULPD       p, Y0, Y0; \
	VROUNDPD     $8, Y0, Y0; \
	VBROADCASTSD (probe_side+axis)(DI), Y1; \
	VMULPD       Y1, Y0, Y0; \
	VSUBPD       Y0, p, p

#define DOT(ax, ay, az, bx, by, bz, sum) \
	VMULPD bx, ax, sum; \
	VMULPD by, ay, Y0; \
	VADDPD Y0, sum, sum; \
	VMULPD bz, az, Y0; \
	VADDPD Y0, sum, sum

// MINOR2 is (a·b − c·d)².
#define MINOR2(a, b, c, d, out) \
	VMULPD b, a, out; \
	VMULPD d, c, Y0; \
	VSUBPD Y0, out, out; \
	VMULPD out, out, out

// func searchAVX(b *probe, particles *particle, chains *chain, cell *int32, offsets []int32) bool
// See searchPortable.
TEXT ·searchAVX(SB), NOSPLIT, $0-57
	MOVQ b+0(FP), DI
	MOVQ particles+8(FP), SI
	MOVQ chains+16(FP), R12
	MOVQ cell+24(FP), R9
	MOVQ offsets_base+32(FP), R10
	MOVQ offsets_len+40(FP), R11
	XORQ CX, CX // balls listed

cells:
	// Offsets come in threes.
	MOVLQSX (R10), AX
	MOVL    (R9)(AX*4), AX
	LIST
	MOVLQSX 4(R10), AX
	MOVL    (R9)(AX*4), AX
	LIST
	MOVLQSX 8(R10), AX
	MOVL    (R9)(AX*4), AX
	LIST
	ADDQ    $12, R10
	SUBQ    $3, R11
	JG      cells

	PAD

	VBROADCASTSD never<>(SB), Y15 // each lane's earliest time
	VXORPD       Y14, Y14, Y14       // and its ball
	XORQ         DX, DX              // lanes that touched
	XORQ         BX, BX

four:
	// Most cells hold one ball, so most fours add none to the list.
	FOUR
	MOVL chain_next(R12)(R8*8), AX
	ANDL chain_next(R12)(R9*8), AX
	ANDL chain_next(R12)(R10*8), AX
	ANDL chain_next(R12)(R11*8), AX
	JPL  follow

test:
	// Y12 marks the ignored.
	VMOVD        R8, X2
	VPINSRD      $1, R9, X2, X2
	VPINSRD      $2, R10, X2, X2
	VPINSRD      $3, R11, X2, X2
	VPBROADCASTD probe_ignored(DI), X0
	VPBROADCASTD probe_ignored+4(DI), X1
	VPCMPEQD     X2, X0, X0
	VPCMPEQD     X2, X1, X1
	VPOR         X1, X0, X0
	VPMOVSXDQ    X0, Y12
	VPMOVSXDQ    X2, Y13

	SHLQ $6, R8
	SHLQ $6, R9
	SHLQ $6, R10
	SHLQ $6, R11
	TWO(0, Y2, Y3)
	TWO(16, Y4, Y5)
	TWO(32, Y6, Y7)
	TWO(48, Y8, Y9)

	VBROADCASTSD particle_since(DI), Y0
	VSUBPD       Y8, Y0, Y8
	FLY(Y2, Y5)
	FLY(Y3, Y6)
	FLY(Y4, Y7)
	CMPQ probe_gravity(DI), $0
	JNE  fall

flown:
	RELATIVE(0, Y2, Y5)
	RELATIVE(8, Y3, Y6)
	RELATIVE(16, Y4, Y7)
	CMPB probe_wraps(DI), $0
	JNE  nearest

relative:
	// Y8 = |p×v|², Y10 = p·v, Y11 = p², Y2 = v²
	MINOR2(Y3, Y7, Y4, Y6, Y8)
	MINOR2(Y4, Y5, Y2, Y7, Y1)
	VADDPD Y1, Y8, Y8
	MINOR2(Y2, Y6, Y3, Y5, Y1)
	VADDPD Y1, Y8, Y8
	DOT(Y2, Y3, Y4, Y5, Y6, Y7, Y10)
	DOT(Y2, Y3, Y4, Y2, Y3, Y4, Y11)
	DOT(Y5, Y6, Y7, Y5, Y6, Y7, Y2)

	// Y3 = R, Y4 = size, Y5 = R², Y8 = the discriminant
	VBROADCASTSD particle_radius(DI), Y0
	VADDPD       Y9, Y0, Y3
	VMINPD       Y9, Y0, Y4
	VMULPD       Y3, Y3, Y5
	VMULPD       Y5, Y2, Y0
	VSUBPD       Y8, Y0, Y8

	VBROADCASTSD probe_touch(DI), Y0
	VMULPD       Y4, Y0, Y0
	VADDPD       Y0, Y3, Y0
	VMULPD       Y0, Y0, Y0
	VCMPPD       $2, Y0, Y11, Y0 // p² <= touch²
	VANDNPD      Y0, Y12, Y0
	VMOVMSKPD    Y0, AX
	ORL          AX, DX

	// Y6 marks the hits.
	VBROADCASTSD probe_graze(DI), Y0
	VMULPD       Y4, Y0, Y0
	VMULPD       Y3, Y2, Y1
	VMULPD       Y0, Y1, Y1
	VCMPPD       $1, Y8, Y1, Y6 // graze < discriminant
	VBROADCASTSD probe_speed2(DI), Y0
	VADDPD       Y2, Y0, Y0
	VBROADCASTSD probe_closing(DI), Y1
	VMULPD       Y0, Y1, Y1
	VMULPD       Y5, Y1, Y1
	VMULPD       Y10, Y10, Y0
	VCMPPD       $1, Y0, Y1, Y1 // noise < (p·v)²
	VANDPD       Y1, Y6, Y6
	VXORPD       Y7, Y7, Y7
	VCMPPD       $1, Y7, Y10, Y1 // p·v < 0
	VANDPD       Y1, Y6, Y6
	VANDNPD      Y6, Y12, Y6

	VSQRTPD      Y8, Y8
	VSUBPD       Y10, Y8, Y8
	VSUBPD       Y5, Y11, Y11
	VMAXPD       Y7, Y11, Y11
	VDIVPD       Y8, Y11, Y11
	VBROADCASTSD particle_since(DI), Y0
	VADDPD       Y11, Y0, Y11
	VCMPPD       $1, Y15, Y11, Y0 // earlier than the lane's best
	VANDPD       Y0, Y6, Y6
	VBLENDVPD    Y6, Y11, Y15, Y15
	VBLENDVPD    Y6, Y13, Y14, Y14

	ADDQ         $4, BX
	CMPQ         BX, CX
	JL           four

	// The first lane with the earliest time.
	VMOVUPD      Y14, probe_partners(DI)
	VPERM2F128   $1, Y15, Y15, Y0
	VMINPD       Y15, Y0, Y2
	VPERMILPD    $5, Y2, Y0
	VMINPD       Y0, Y2, Y2
	VMOVSD       X2, probe_time(DI)
	VCMPPD       $0, Y2, Y15, Y1
	VMOVMSKPD    Y1, AX
	TZCNTL       AX, AX
	MOVL         probe_partners(DI)(AX*8), AX
	MOVL         AX, probe_partner(DI)
	MOVL         CX, probe_count(DI)
	TESTL        DX, DX
	SETNE        probe_touched(DI)
	VZEROUPPER
	MOVB         $1, ret+56(FP)
	RET

fall:
	VBROADCASTSD probe_gravity(DI), Y0
	VMULPD       Y8, Y0, Y0
	VADDPD       Y0, Y6, Y6
	VBROADCASTSD half<>(SB), Y1
	VMULPD       Y1, Y8, Y1
	VMULPD       Y1, Y0, Y0
	VADDPD       Y0, Y3, Y3
	JMP          flown

nearest:
	NEAREST(0, Y2)
	NEAREST(8, Y3)
	NEAREST(16, Y4)
	JMP relative

follow:
	MOVQ BX, R8
	LEAQ 4(BX), R9

chain:
	CMPQ R8, CX
	JGE  followed
	MOVL probe_near(DI)(R8*4), AX
	MOVL chain_next(R12)(AX*8), AX
	LIST
	CMPQ CX, $const_maxNear
	JGE  crowded
	INCQ R8
	CMPQ R8, R9
	JL   chain

followed:
	PAD
	FOUR
	JMP test

crowded:
	MOVB $0, ret+56(FP)
	RET

// func dueMaskAVX(times *[64]float64, limit uint64) uint64
TEXT ·dueMaskAVX(SB), NOSPLIT, $0-24
	MOVQ         times+0(FP), SI
	MOVQ         limit+8(FP), X1
	VPBROADCASTQ X1, Y1
	MOVQ         $(64*8-32), CX
	XORQ         AX, AX

four:
	VPCMPGTQ  (SI)(CX*1), Y1, Y0
	VMOVMSKPD Y0, BX
	SHLQ      $4, AX
	ORQ       BX, AX
	SUBQ      $32, CX
	JGE       four

	VZEROUPPER
	MOVQ AX, ret+16(FP)
	RET

// func prefetch(array unsafe.Pointer, stride uintptr, indices []int32)
TEXT ·prefetch(SB), NOSPLIT, $0-40
	MOVQ array+0(FP), DI
	MOVQ stride+8(FP), DX
	MOVQ indices_base+16(FP), SI
	MOVQ indices_len+24(FP), CX
	JMP  more

next:
	MOVLQSX    (SI), AX
	IMULQ      DX, AX
	PREFETCHT0 (DI)(AX*1)
	ADDQ       $4, SI

more:
	DECQ CX
	JGE  next
	RET
