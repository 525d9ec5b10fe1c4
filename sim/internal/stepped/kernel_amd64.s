//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A register holds x, y, z and 0. DI is the contact, SI the motions and Y15 zero.

// ENDS loads the contact's normal into Y1, and the velocities at R8 and R9 into Y2 and Y3.
#define ENDS \
	MOVL     contact_a(DI), R8; \
	MOVL     contact_b(DI), R9; \
	SHLQ     $6, R8; \
	SHLQ     $6, R9; \
	VBLENDPD $7, contact_normal(DI), Y15, Y1; \
	VMOVUPD  motion_velocity(SI)(R8*1), Y2; \
	VMOVUPD  motion_velocity(SI)(R9*1), Y3

// PUSH makes max(X4, 0) the contact's impulse, which was X5, and changes the velocities to match.
#define PUSH \
	VMAXSD   X15, X4, X4; \
	VMOVSD   X4, contact_impulse(DI); \
	VSUBSD   X5, X4, X4; \
	VMOVDDUP X4, X4; \
	VMULPD   contact_shareA(DI), X4, X4; \
	VPERMPD  $0x00, Y4, Y5; \
	VPERMPD  $0x55, Y4, Y6; \
	VMULPD   Y5, Y1, Y5; \
	VMULPD   Y6, Y1, Y6; \
	VADDPD   Y5, Y2, Y2; \
	VSUBPD   Y6, Y3, Y3; \
	VMOVUPD  Y2, motion_velocity(SI)(R8*1); \
	VMOVUPD  Y3, motion_velocity(SI)(R9*1)

// ALONG leaves in X0 the part of Y0 along the normal.
#define ALONG \
	VMULPD       Y1, Y0, Y0; \
	VEXTRACTF128 $1, Y0, X6; \
	VUNPCKHPD    X0, X0, X7; \
	VADDSD       X7, X0, X0; \
	VADDSD       X6, X0, X0

// func solveAVX(contacts []contact, motions []motion, soft *softness)
// See solvePortable.
TEXT ·solveAVX(SB), NOSPLIT, $0-56
	MOVQ   contacts_base+0(FP), DI
	MOVQ   contacts_len+8(FP), CX
	MOVQ   motions_base+24(FP), SI
	MOVQ   soft+48(FP), DX
	VXORPD Y15, Y15, Y15
	JMP    more

next:
	ENDS
	MOVQ   contact_gap(DI), AX
	SHRQ   $63, AX
	VMOVSD softness_bias(DX)(AX*8), X4
	VMULSD contact_gap(DI), X4, X4
	VMOVSD contact_impulse(DI), X5
	VSUBSD X4, X5, X4
	VSUBPD Y3, Y2, Y0
	ALONG
	VSUBSD X0, X4, X4
	VMULSD softness_keep(DX)(AX*8), X4, X4
	PUSH
	ADDQ   $contact__size, DI

more:
	DECQ CX
	JGE  next
	VZEROUPPER
	RET

// func relaxAVX(contacts []contact, sources []source, motions []motion, release float64)
// See relaxPortable.
TEXT ·relaxAVX(SB), NOSPLIT, $0-80
	MOVQ   contacts_base+0(FP), DI
	MOVQ   contacts_len+8(FP), CX
	MOVQ   sources_base+24(FP), DX
	MOVQ   motions_base+48(FP), SI
	VMOVSD release+72(FP), X14
	VXORPD Y15, Y15, Y15
	JMP    more

next:
	ENDS
	VMOVUPD motion_shift(SI)(R8*1), Y0
	VSUBPD  motion_shift(SI)(R9*1), Y0, Y0
	ALONG
	VADDSD  source_gap(DX), X0, X4
	VMOVSD  X4, contact_gap(DI)
	VMAXSD  X15, X4, X4
	VMULSD  X14, X4, X4
	VMOVSD  contact_impulse(DI), X5
	VSUBSD  X4, X5, X4
	VSUBPD  Y3, Y2, Y0
	ALONG
	VSUBSD  X0, X4, X4
	PUSH
	ADDQ    $contact__size, DI
	ADDQ    $source__size, DX

more:
	DECQ CX
	JGE  next
	VZEROUPPER
	RET
