# The suite on every platform, with warnings as errors. ONLY=pattern picks platforms by their name.
# Each platform gives what differs from gcc as C99 on this machine:
#   LEVEL    optimisation of the library; the tests around it are built at -O0, which is quicker
#   TARGET   flags for every file
#   KERNELS  a macro that the header must define, which shows that the intended path is tested
#   NEEDS    the Debian package behind each command or file, as command:package

AS_C99 = TEST_STD=-std=c99
AS_C11 = TEST_STD=-std=c11
AS_CPP11 = TEST_STD='-x c++ -std=c++11'
AS_CPP20 = TEST_STD='-x c++ -std=c++20'
# gcc's own dialect fuses multiply-adds and keeps x87's extra bits, which ISO C does not.
AS_GNU = TEST_STD=-std=gnu11
CLANG = CC=clang NEEDS=clang:clang
NATIVE = LEVEL=-O3 TARGET=-march=native

# Each language and each level appears with both compilers.
PLATFORM.gcc-c99-O2 = $(AS_C99) KERNELS=TWEEN__AVX2
PLATFORM.gcc-c11-fast-math = $(AS_C11) TARGET=-ffast-math
PLATFORM.gcc-cpp11-O0 = CC=g++ NEEDS=g++:g++ $(AS_CPP11) LEVEL=-O0
PLATFORM.gcc-cpp20-native = CC=g++ NEEDS=g++:g++ $(AS_CPP20) $(NATIVE)
PLATFORM.clang-c99-O0 = $(CLANG) $(AS_C99) LEVEL=-O0
PLATFORM.clang-c11-native = $(CLANG) $(AS_C11) $(NATIVE)
PLATFORM.clang-cpp11-fast-math = $(CLANG) CC=clang++ $(AS_CPP11) TARGET=-ffast-math
PLATFORM.clang-cpp20-O2 = $(CLANG) CC=clang++ $(AS_CPP20) KERNELS=TWEEN__AVX2
PLATFORM.tcc = CC=tcc NEEDS=tcc:tcc
PLATFORM.no-simd = $(AS_GNU) TARGET='-march=native -DTWEEN_NO_SIMD'

# The same programs as above, on a processor that makes them choose their SSE2 kernels.
NEHALEM = RUN='qemu-x86_64 -cpu Nehalem' NEEDS=qemu-x86_64:qemu-user
PLATFORM.gcc-no-avx2 = $(PLATFORM.gcc-c99-O2) $(NEHALEM) BUILD=$(PORTS)/gcc-c99-O2
PLATFORM.clang-no-avx2 = $(PLATFORM.clang-cpp20-O2) $(NEHALEM) BUILD=$(PORTS)/clang-cpp20-O2

# $(call cross,TRIPLE,QEMU)
cross = CC=$(1)-gcc $(AS_GNU) LDFLAGS=-static RUN=$(2) NEEDS='$(1)-gcc:gcc-$(1) $(2:%=%:qemu-user)'
PLATFORM.x86-x87 = $(call cross,i686-linux-gnu)
PLATFORM.x86-sse2 = $(call cross,i686-linux-gnu) TARGET='-msse2 -mfpmath=sse' KERNELS=TWEEN__VECTORS
PLATFORM.aarch64-neon = $(call cross,aarch64-linux-gnu,qemu-aarch64) KERNELS=TWEEN__VECTORS
PLATFORM.aarch64-clang = $(PLATFORM.aarch64-neon) CC='clang --target=aarch64-linux-gnu'
PLATFORM.s390x-big-endian = $(call cross,s390x-linux-gnu,qemu-s390x)

PLATFORM.windows-mingw = CC=x86_64-w64-mingw32-gcc EXE=.exe KERNELS=TWEEN__VECTORS \
	RUN='WINEDEBUG=-all WINEPREFIX=$(abspath $(PORTS))/wine wine' \
	NEEDS='x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64 wine:wine'

# The intrinsics that MSVC gets, run by having clang pass for MSVC while it builds the library.
PLATFORM.msvc-intrinsics = $(CLANG) KERNELS=TWEEN__SSE2 LEVEL='-O2 -fgnuc-version=0 \
	-fms-extensions -D_MSC_VER=1930 -D_M_X64 -Wno-language-extension-token'

WASM = CC='clang --target=wasm32-wasi' LDFLAGS=-Wl,-z,stack-size=1048576 \
	RUN='node --no-warnings tests/portability/run_wasi.js' \
	NEEDS='clang:clang wasm-ld:lld node:nodejs /usr/lib/wasm32-wasi/libc.a:wasi-libc'
PLATFORM.wasm = $(WASM)
PLATFORM.wasm-simd = $(WASM) TARGET=-msimd128 KERNELS=TWEEN__VECTORS

PORTS = $(BUILD)/portability
SUITE_PORTS := $(sort $(patsubst PLATFORM.%,%,$(filter PLATFORM.%,$(.VARIABLES))))
BUILD_ONLY_PORTS = msvc-warnings cortex-m4 unfused brief after-windows-h
CHOSEN_PORTS = $(shell printf '%s\n' $(BUILD_ONLY_PORTS) $(SUITE_PORTS) | grep -E '$(ONLY)')

.PHONY: portability port-suite $(SUITE_PORTS:%=port-%)

portability: ## build and run the suite on every platform; ONLY=pattern picks some
	@$(MAKE) --no-print-directory -k $(addprefix port-,$(or $(CHOSEN_PORTS),$(error no platform matches $(ONLY))))

$(SUITE_PORTS:%=port-%): port-%:
	@echo "== $*"
	@$(MAKE) -s port-suite BUILD=$(PORTS)/$* CC=gcc LEVEL=-O2 CFLAGS='-Werror $$(TARGET)' $(PLATFORM.$*)

# Under -j, two makes must not build in one folder at once.
port-gcc-no-avx2: | port-gcc-c99-O2
port-clang-no-avx2: | port-clang-cpp20-O2

$(BUILD)/tests/support/library.o: TEST_FLAGS += $(LEVEL)

port-suite:
	@for need in $(NEEDS); do command -v $${need%:*} >/dev/null || test -e $${need%:*} || \
	    { echo "this platform needs the Debian package $${need#*:}" >&2; exit 1; }; done
	@test -z '$(KERNELS)' || $(CC) $(TEST_FLAGS) $(LEVEL) -dM -E tests/support/library.c | \
	    grep -qw '$(KERNELS)' || { echo "the header does not choose $(KERNELS)" >&2; exit 1; }
	@mkdir -p $(BUILD)
	@$(MAKE) $(TEST_PROGRAM) >$(BUILD)/log
	@$(MAKE) test
