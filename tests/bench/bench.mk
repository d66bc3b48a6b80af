# The benchmarks, built as users build: CC, CXX, CFLAGS and CXXFLAGS choose how.
# ARGS goes to the program: make bench-tweens ARGS="--only churn --sizes 5000"; --help lists them.

BENCH_BUILD = $(BUILD)/bench
BENCH_FLAGS = $(WARNINGS) -I. $(CPPFLAGS)
BENCH_HEADERS = tween.h $(wildcard tests/bench/*.h $(BENCH_PROGRAMS:%=tests/bench/%/*.h))
BENCH_PROGRAMS = tweens features scaling
CHART ?= $(BENCH_BUILD)/chart.svg

bench_objects = $(patsubst tests/bench/%,$(BENCH_BUILD)/objects/%.o,$(wildcard $(1)))

.PHONY: bench bench-build bench-check $(BENCH_PROGRAMS:%=bench-%)

# One after another even under -j, so that none disturbs another's timing.
bench: ## run every benchmark, and draw the tween workloads in CHART
	@$(MAKE) --no-print-directory bench-tweens ARGS="--chart $(CHART)"
	@$(MAKE) --no-print-directory -j1 bench-features bench-scaling bench-build bench-clips

bench-tweens: $(BENCH_BUILD)/tweens ## time tweens beside a hand-written loop and tweeny
	@$< $(ARGS)

bench-features: $(BENCH_BUILD)/features ## time each type and motion beside a hand-written loop
	@$< $(ARGS)

bench-scaling: $(BENCH_BUILD)/scaling ## time every other call at growing counts, and the worst frame
	@$< $(ARGS)

bench-build: ## measure compile time, linked size, and speed at -O0
	@mkdir -p $(BENCH_BUILD)
	@CC="$(CC)" CXX="$(CXX)" tests/bench/build_cost/measure.sh $(BENCH_BUILD)
	@$(MAKE) --no-print-directory bench-tweens BUILD=$(BENCH_BUILD)/debug CFLAGS=-O0 CXXFLAGS=-O0 \
	    ARGS="--only mixed --sizes 1000"

bench-check: $(BENCH_PROGRAMS:%=$(BENCH_BUILD)/%) ## check the benchmarks' values, and time nothing
	@for program in $^; do $$program --check $(ARGS) && echo "$$program: right" || exit 1; done

$(BENCH_BUILD)/tweens: $(call bench_objects,tests/bench/tweens/*.c tests/bench/tweens/*.cpp)
$(BENCH_BUILD)/features: $(call bench_objects,tests/bench/features/*.c)
$(BENCH_BUILD)/scaling: $(call bench_objects,tests/bench/scaling/*.c)

$(BENCH_PROGRAMS:%=$(BENCH_BUILD)/%): $(call bench_objects,tests/bench/*.c)
	@$(CXX) $(CXXFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

# Where the linker happens to put the hand loop can cost it a third of its speed.
$(BENCH_BUILD)/objects/tweens/with_hand.c.o: BENCH_FLAGS += -falign-functions=64 -falign-loops=64

$(BENCH_BUILD)/objects/%.c.o: tests/bench/%.c $(BENCH_HEADERS) $(BENCH_BUILD)/flags
	@mkdir -p $(@D)
	@$(CC) -std=c11 $(BENCH_FLAGS) $(CFLAGS) -c $< -o $@

$(BENCH_BUILD)/objects/%.cpp.o: tests/bench/%.cpp $(BENCH_HEADERS) $(BENCH_BUILD)/flags
	$(call need,echo '#include <tweeny/tweeny.h>' | $(CXX) -E -x c++ -,libtweeny-dev)
	@mkdir -p $(@D)
	@$(CXX) -std=c++11 $(BENCH_FLAGS) $(CXXFLAGS) -c $< -o $@

# Changes only when the compilers or flags do, so that others rebuild everything.
$(BENCH_BUILD)/flags: BENCH_COMMANDS = $(CC) $(CFLAGS) $(CXX) $(CXXFLAGS) $(CPPFLAGS)
$(BENCH_BUILD)/flags: always
	@mkdir -p $(@D)
	@echo '$(BENCH_COMMANDS)' | cmp -s - $@ || echo '$(BENCH_COMMANDS)' > $@
