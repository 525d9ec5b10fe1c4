//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A register holds x, y, z and 0. DI is the contact, SI the motions and Y15 zero.

// ENDS loads the contact's normal into Y1, and the velocities at R8 and R9 into Y2 and Y3.
#define ENDS \
	MOVL     Contact_A(DI), R8; \
	MOVL     Contact_B(DI), R9; \
	SHLQ     $6, R8; \
	SHLQ     $6, R9; \
	VBLENDPD $7, Contact_Normal(DI), Y15, Y1; \
	VMOVUPD  Motion_Velocity(SI)(R8*1), Y2; \
	VMOVUPD  Motion_Velocity(SI)(R9*1), Y3

// PUSH makes max(X4, 0) the contact's impulse, which was X5, and changes the velocities to match.
#define PUSH \
	VMAXSD       X15, X4, X4; \
	VMOVSD       X4, Contact_Impulse(DI); \
	VSUBSD       X5, X4, X4; \
	VBROADCASTSD X4, Y4; \
	VBROADCASTSD Contact_ShareA(DI), Y5; \
	VBROADCASTSD Contact_ShareB(DI), Y6; \
	VMULPD       Y4, Y5, Y5; \
	VMULPD       Y4, Y6, Y6; \
	VMULPD       Y5, Y1, Y5; \
	VMULPD       Y6, Y1, Y6; \
	VADDPD       Y5, Y2, Y2; \
	VSUBPD       Y6, Y3, Y3; \
	VMOVUPD      Y2, Motion_Velocity(SI)(R8*1); \
	VMOVUPD      Y3, Motion_Velocity(SI)(R9*1)

// ALONG leaves in X0 the part of Y0 along the normal.
#define ALONG \
	VMULPD       Y1, Y0, Y0; \
	VEXTRACTF128 $1, Y0, X6; \
	VUNPCKHPD    X0, X0, X7; \
	VADDSD       X7, X0, X0; \
	VADDSD       X6, X0, X0

// func solveAVX(contacts []Contact, motions []Motion, soft *Softness)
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
	MOVQ   Contact_Gap(DI), AX
	SHRQ   $63, AX
	VMOVSD Softness_Bias(DX)(AX*8), X4
	VMULSD Contact_Gap(DI), X4, X4
	VMOVSD Contact_Impulse(DI), X5
	VSUBSD X4, X5, X4
	VSUBPD Y3, Y2, Y0
	ALONG
	VSUBSD X0, X4, X4
	VMULSD Softness_Keep(DX)(AX*8), X4, X4
	PUSH
	ADDQ   $Contact__size, DI

more:
	DECQ CX
	JGE  next
	VZEROUPPER
	RET

// func relaxAVX(contacts []Contact, infos []Info, motions []Motion, release float64)
// See relaxPortable.
TEXT ·relaxAVX(SB), NOSPLIT, $0-80
	MOVQ   contacts_base+0(FP), DI
	MOVQ   contacts_len+8(FP), CX
	MOVQ   infos_base+24(FP), DX
	MOVQ   motions_base+48(FP), SI
	VMOVSD release+72(FP), X14
	VXORPD Y15, Y15, Y15
	JMP    more

next:
	ENDS
	VMOVUPD Motion_Shift(SI)(R8*1), Y0
	VSUBPD  Motion_Shift(SI)(R9*1), Y0, Y0
	ALONG
	VADDSD  Info_Gap(DX), X0, X4
	VMOVSD  X4, Contact_Gap(DI)
	VMAXSD  X15, X4, X4
	VMULSD  X14, X4, X4
	VMOVSD  Contact_Impulse(DI), X5
	VSUBSD  X4, X5, X4
	VSUBPD  Y3, Y2, Y0
	ALONG
	VSUBSD  X0, X4, X4
	PUSH
	ADDQ    $Contact__size, DI
	ADDQ    $Info__size, DX

more:
	DECQ CX
	JGE  next
	VZEROUPPER
	RET

// func relaxFlatAVX(contacts []Contact, frictions []FlatFriction, motions []Motion, rims []geom.Vec, release float64)
// See relaxFlatPortable. Here a register holds x and y. BX is the friction, and R12 the first rim's Z.
TEXT ·relaxFlatAVX(SB), NOSPLIT, $0-104
	MOVQ   contacts_base+0(FP), DI
	MOVQ   contacts_len+8(FP), CX
	MOVQ   frictions_base+24(FP), BX
	MOVQ   motions_base+48(FP), SI
	MOVQ   rims_base+72(FP), R12
	ADDQ   $16, R12
	VMOVSD release+96(FP), X14
	VXORPD X15, X15, X15
	MOVQ   $0x8000000000000000, AX
	VMOVQ  AX, X13                 // the sign of x
	JMP    more

next:
	MOVL      Contact_A(DI), R8
	MOVL      Contact_B(DI), R9
	LEAQ      (R8)(R8*2), R10
	LEAQ      (R9)(R9*2), R11
	SHLQ      $6, R8
	SHLQ      $6, R9
	ADDQ      SI, R8
	ADDQ      SI, R9
	VMOVUPD   Contact_Normal(DI), X1
	VPERMILPD $1, X1, X8
	VXORPD    X13, X8, X8            // the tangent
	VMOVUPD   Motion_Velocity(R8), X2
	VMOVUPD   Motion_Velocity(R9), X3
	VMOVSD    (R12)(R10*8), X9
	VMOVHPD   (R12)(R11*8), X9, X9
	VCVTPS2PD FlatFriction_Coefficient(BX), X11 // and the mass
	VCVTPS2PD FlatFriction_AngularA(BX), X12    // and angularB

	// The gap, and in X4 the impulse that it leaves of X5.
	VMOVUPD   Motion_Shift(R8), X0
	VSUBPD    Motion_Shift(R9), X0, X0
	VMULPD    X1, X0, X0
	VUNPCKHPD X0, X0, X7
	VADDSD    X7, X0, X0
	VADDSD    FlatFriction_Gap(BX), X0, X4
	VMOVSD    X4, Contact_Gap(DI)
	VMAXSD    X15, X4, X4
	VMULSD    X14, X4, X4
	VMOVSD    Contact_Impulse(DI), X5
	VSUBSD    X4, X5, X4

	// The parting speed in X0, and the slip in X6.
	VSUBPD    X3, X2, X0
	VMULPD    X8, X0, X6
	VMULPD    X1, X0, X0
	VHADDPD   X6, X0, X0
	VUNPCKHPD X0, X0, X6
	VUNPCKHPD X9, X9, X7
	VADDSD    X7, X9, X7
	VSUBSD    X7, X6, X6

	// The new impulse and moment, and their changes in X4 and X6.
	VSUBSD X0, X4, X4
	VMAXSD X15, X4, X4
	VMOVSD X4, Contact_Impulse(DI)
	VMULSD X11, X4, X7
	VSUBSD X5, X4, X4
	VMOVSD FlatFriction_Moment(BX), X5
	VSHUFPD $1, X11, X11, X11
	VMULSD X11, X6, X6
	VSUBSD X6, X5, X6
	VMINSD X7, X6, X6
	VXORPD X13, X7, X7
	VMAXSD X7, X6, X6
	VMOVSD X6, FlatFriction_Moment(BX)
	VSUBSD X5, X6, X6

	VMOVDDUP X4, X4
	VMOVDDUP X6, X6
	VMULPD   X4, X1, X1
	VMULPD   X6, X8, X8
	VADDPD   X8, X1, X1
	VMOVDDUP Contact_ShareA(DI), X4
	VMOVDDUP Contact_ShareB(DI), X5
	VMULPD   X4, X1, X4
	VMULPD   X5, X1, X5
	VADDPD   X4, X2, X2
	VSUBPD   X5, X3, X3
	VMOVUPD  X2, Motion_Velocity(R8)
	VMOVUPD  X3, Motion_Velocity(R9)
	VMULPD   X12, X6, X6
	VSUBPD   X6, X9, X9
	VMOVSD   X9, (R12)(R10*8)
	VMOVHPD  X9, (R12)(R11*8)
	ADDQ     $Contact__size, DI
	ADDQ     $FlatFriction__size, BX

more:
	DECQ CX
	JGE  next
	RET
