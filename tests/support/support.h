// What most tests need: a fresh default world, a record of its errors and a log of callbacks.
#ifndef SUPPORT_SUPPORT_H
#define SUPPORT_SUPPORT_H

#include "greatest.h"
#include "library.h"
#include "numbers.h"
#include "tween.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Opens a suite. Each test then finds the default world empty, its errors recorded, the log clear,
// the heap willing and the random numbers at one seed. The world is shut down after the test has
// returned, so a tween left alive must not have an on_cancel that reads the test's locals.
#define USE_FRESH_WORLD() (SET_SETUP(fresh_world, NULL), SET_TEARDOWN(fresh_world, NULL))
void fresh_world(void *unused);

void update_times(int count, float dt);
tween_id zeroed_handle(void);
tween_opts zeroed_opts(void);

// Unlike greatest's ASSERT_IN_RANGE, these fail on NaN.
#define ASSERT_WITHIN(expected, got, tolerance) \
    ASSERTm(#got, check_within((double)(expected), (double)(got), (double)(tolerance)))
#define ASSERT_NEAR(expected, got) ASSERT_WITHIN(expected, got, 1e-4)
#define ASSERT_BITS(expected, got) ASSERTm(#got, check_bits(expected, got))
bool check_within(double expected, double got, double tolerance);
bool check_bits(float expected, float got);

// For two ways to one result: the same bits where those are promised, and elsewhere near.
#define ASSERT_ALIKE(expected, got) ASSERTm(#got, check_alike(expected, got))
bool check_alike(float expected, float got);

// -- Errors ------------------------------------------------------------------

typedef struct error_record {
    int count;
    tween_error last;
    char message[256];
} error_record;

extern error_record errors;

// An error handler. `record` is an error_record.
void record_error(tween_error error, const char *message, void *record);

// Exactly one error since the last look, of this kind, on one line that contains `text`.
#define ASSERT_ERROR(error, text) ASSERTm("one error with " #text, check_error(error, text))
bool check_error(tween_error error, const char *text);

// The same for a call that makes a tween, which must also return a dead handle.
#define ASSERT_REFUSED(error, text, call) \
    ASSERTm("refused with " #text, !tween_is_alive(call) && check_error(error, text))

// -- The callback log --------------------------------------------------------

// Each of these callbacks adds a word such as "a:start" to the log, where "a" is its `user`.
tween_callback log_start, log_update, log_loop, log_complete, log_cancel;
void log_word(const char *name, const char *event);

// Named options that log every callback but on_update, or only the two ways to end.
#define LOGGED(name) .on_start = log_start, .on_loop = log_loop, ENDS_LOGGED(name)
#define ENDS_LOGGED(name) .on_complete = log_complete, .on_cancel = log_cancel, NAMED(name)
#define NAMED(name) .user = (void *)(name)

// The words logged since the last look, with spaces between them.
#define ASSERT_LOG(expected) ASSERTm("the log", check_log(expected))
bool check_log(const char *expected);
void clear_log(void);

// A callback that adds 1 to the int at `user`.
tween_callback count_call;

#endif
