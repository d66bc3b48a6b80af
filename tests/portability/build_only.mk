# The checks of `make portability` that compile or link but run nothing, and `make strict`.

DOOR = -I. tests/portability/door.c

.PHONY: port-msvc-warnings port-cortex-m4 port-unfused port-brief port-after-windows-h strict

# -- clang in its MSVC mode -----------------------------------------------------------------------

CLANG_CL = clang --driver-mode=cl /W4 /WX /O2 /imsvc tests/portability/msvc /clang:-ffreestanding

port-msvc-warnings:
	@echo "== msvc-warnings"
	$(call need,clang --version,clang)
	@$(CLANG_CL) /E /clang:-dM $(DOOR) | grep -qw TWEEN__SSE2
	@for language in /TC '/TP /std:c++14' '/TP /std:c++20'; do \
	    $(CLANG_CL) $$language /Zs $(DOOR) || exit 1; done

# -- After windows.h, whose macros take words such as `near` and `small` --------------------------

port-after-windows-h:
	@echo "== after-windows-h"
	$(call need,x86_64-w64-mingw32-gcc --version,gcc-mingw-w64-x86-64)
	@x86_64-w64-mingw32-gcc -O2 $(WARNINGS) -Werror -fsyntax-only -include windows.h -Dsmall=char $(DOOR)

# -- Cortex-M4 ------------------------------------------------------------------------------------
# No system calls are supplied, so a heap or stdio would fail to link, for want of _sbrk or _write.

M4 = arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16 -Os -std=c99 \
	$(WARNINGS) -Werror --specs=nano.specs -nostartfiles -Wl,--entry=main \
	-DTWEEN_MAX_TWEENS=32 -DTWEEN_NO_STDIO
M4_DROP_UNUSED = -ffunction-sections -fdata-sections -Wl,--gc-sections

# $(call firmware,DESCRIPTION,FLAGS)
define firmware
@$(M4) $(2) $(DOOR) -lm -o $(PORTS)/firmware.elf
@arm-none-eabi-nm $(PORTS)/firmware.elf >$(PORTS)/firmware.symbols
@! grep -E ' _*(malloc|calloc|realloc|free|sbrk|[a-z]*printf|f?puts|f?write)(_r)?$$' $(PORTS)/firmware.symbols
@arm-none-eabi-size $(PORTS)/firmware.elf | \
    awk 'NR == 2 { printf "%6d bytes of flash, %5d of RAM: %s\n", $$1 + $$2, $$2 + $$3, "$(1)" }'
endef

port-cortex-m4:
	@echo "== cortex-m4, with 32 tweens"
	$(call need,arm-none-eabi-gcc --version,gcc-arm-none-eabi)
	$(call need,test -d /usr/lib/arm-none-eabi/newlib,libnewlib-arm-none-eabi)
	@mkdir -p $(PORTS)
	$(call firmware,the whole library)
	$(call firmware,what door.c uses,$(M4_DROP_UNUSED) -DTWEEN_NO_CLIPS)
	$(call firmware,the same with TWEEN_MAX_VALUE 16,$(M4_DROP_UNUSED) -DTWEEN_NO_CLIPS -DTWEEN_MAX_VALUE=16)

# -- Fused multiply-adds --------------------------------------------------------------------------
# The golden hash sees only the code that its script reaches; this reads all of it.

# $(call fuses_only,COMPILER,FUNCTIONS) compares the functions that hold a fused instruction.
define fuses_only
@$(1) -mfma -I. -S tests/portability/unfused.c -o $(PORTS)/unfused.s
@fused=$$(awk -F: '/^[a-z_][^ \t]*:/ { name = $$1 } /\tvfn?m(add|sub)/ { print name }' \
    $(PORTS)/unfused.s | sort -u | xargs); \
    test "$$fused" = "$(2)" || { echo "$(1) fuses in \"$$fused\", not \"$(2)\"" >&2; exit 1; }
endef

port-unfused:
	@echo "== unfused"
	$(call need,clang --version,clang)
	@mkdir -p $(PORTS)
	$(call fuses_only,gcc -O2,user_after user_before)
	$(call fuses_only,gcc -Os -DTWEEN_NO_SIMD,user_after user_before)
	$(call fuses_only,gcc -O3 -DTWEEN_STATIC,user_after user_before)
	$(call fuses_only,gcc -O2 -DTWEEN_STATIC -ffp-contract=off,)
	$(call fuses_only,clang -O2,user_after user_before)
	$(call fuses_only,clang -O0 -DTWEEN_NO_SIMD,user_after user_before)
	$(call fuses_only,clang -O3 -DTWEEN_STATIC,user_after user_before)
	$(call fuses_only,clang -O2 -DTWEEN_STATIC -ffp-contract=off,)

# -- tween_to's short cut -------------------------------------------------------------------------
# A compiler that cannot see through the options still gets the right result, so no test would tell.

port-brief:
	@echo "== brief"
	$(call need,clang --version,clang)
	@mkdir -p $(PORTS)
	@for compiler in gcc clang 'g++ -x c++' 'clang++ -x c++'; do \
	    $$compiler -O2 -I. -S -o - tests/bench/build_cost/floats_only.c | grep -q tween__to_briefly || \
	    { echo "$$compiler passes all the options of tween_to" >&2; exit 1; }; \
	    $$compiler -O2 $(WARNINGS) -Werror -I. -S -o $(PORTS)/brief.s tests/portability/brief.c || exit 1; done

# -- Stricter warnings, for the header alone ------------------------------------------------------

STRICT_OPTIONS = -DTWEEN_STATIC -DTWEEN_NO_CLIPS -DTWEEN_NO_STDIO -DTWEEN_NO_SIMD -DTWEEN_NO_AVX2 -DTWEEN_MAX_TWEENS=32
STRICT = $(WARNINGS) -Wconversion -Werror $$level $$options $(DOOR)

# Only gcc has warnings that come from its optimiser, so only it generates code.
strict: ## compile the header with -Wconversion too, with each of its options at three levels
	$(call need,clang --version,clang)
	$(call need,g++ --version,g++)
	@mkdir -p $(BUILD)
	@for level in -O0 -O2 -Os; do for options in '' $(STRICT_OPTIONS) '$(STRICT_OPTIONS)'; do \
	    echo "$$level $$options"; \
	    gcc -std=c99 -S -o $(BUILD)/strict.s $(STRICT) && \
	    g++ -x c++ -std=c++11 -fsyntax-only $(STRICT) && \
	    clang -std=c99 -fsyntax-only $(STRICT) && \
	    clang++ -x c++ -std=c++11 -fsyntax-only $(STRICT) || exit 1; \
	done; done
