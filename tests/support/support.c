#include "support.h"

#include <float.h>
#include <stdio.h>
#include <string.h>

error_record errors;

static char log_text[4096];

void fresh_world(void *unused) {
    (void)unused;
    heap.fail_in = 0;
    heap.exhausted = false;
    tween_shutdown();
    tween_set_error_handler(record_error, &errors);
    memset(&errors, 0, sizeof errors);
    clear_log();
    random_seed(1);
}

void update_times(int count, float dt) {
    for (int i = 0; i < count; i++) {
        tween_update(dt);
    }
}

tween_opts zeroed_opts(void) {
    tween_opts opts;
    memset(&opts, 0, sizeof opts);
    return opts;
}

tween_id zeroed_handle(void) {
    return zeroed_opts().parent;
}

bool check_within(double expected, double got, double tolerance) {
    bool right = is_near(expected, got, tolerance);
    if (!right) {
        printf("expected %.9g within %g, got %.9g\n", expected, tolerance, got);
    }
    return right;
}

bool check_bits(float expected, float got) {
    bool right = same_bits(expected, got);
    if (!right) {
        printf("expected exactly %.9g, got %.9g\n", (double)expected, (double)got);
    }
    return right;
}

bool check_alike(float expected, float got) {
#if defined(__FAST_MATH__) || FLT_EVAL_METHOD == 2
    return check_within((double)expected, (double)got, 1e-4);
#else
    return check_bits(expected, got);
#endif
}

void record_error(tween_error error, const char *message, void *record) {
    error_record *into = (error_record *)record;
    into->count++;
    into->last = error;
    snprintf(into->message, sizeof into->message, "%s", message);
}

bool check_error(tween_error error, const char *text) {
    bool right = errors.count == 1 && errors.last == error && strstr(errors.message, text) &&
                 !strchr(errors.message, '\n');
    if (!right) {
        printf("expected one error of kind %d with \"%s\", got %d, the last of kind %d: %s\n",
               (int)error, text, errors.count, (int)errors.last, errors.message);
    }
    memset(&errors, 0, sizeof errors);
    return right;
}

void log_word(const char *name, const char *event) {
    size_t used = strlen(log_text);
    snprintf(log_text + used, sizeof log_text - used, "%s%s:%s", used ? " " : "", name, event);
}

#define DEFINE_LOGGER(event)                       \
    void log_##event(tween_id tween, void *name) { \
        (void)tween;                               \
        log_word((const char *)name, #event);      \
    }

DEFINE_LOGGER(start)
DEFINE_LOGGER(update)
DEFINE_LOGGER(loop)
DEFINE_LOGGER(complete)
DEFINE_LOGGER(cancel)

void clear_log(void) {
    log_text[0] = '\0';
}

bool check_log(const char *expected) {
    bool right = strcmp(expected, log_text) == 0;
    if (!right) {
        printf("expected \"%s\"\n     got \"%s\"\n", expected, log_text);
    }
    clear_log();
    return right;
}

void count_call(tween_id tween, void *user) {
    (void)tween;
    ++*(int *)user;
}
