// Package machine adapts the engine to the computer that it runs on.
package machine

import "golang.org/x/sys/cpu"

// The vector kernels that this CPU can run. GODEBUG=cpu.avx512f=off,cpu.avx2=off turns them off.
var (
	// POPCNT is on every amd64 processor since about 2008.
	POPCNT = cpu.X86.HasPOPCNT
	// AVX2 also promises the scalar bit instructions that came with it.
	AVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && POPCNT
	// AVX512 is the set of extensions that Ice Lake and Zen 4 share.
	AVX512 = AVX2 && cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512CD &&
		cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VL && cpu.X86.HasAVX512VBMI && cpu.X86.HasAVX512VBMI2 &&
		cpu.X86.HasAVX512VNNI && cpu.X86.HasAVX512GFNI && cpu.X86.HasAVX512VPOPCNTDQ && cpu.X86.HasAVX512BITALG
)
