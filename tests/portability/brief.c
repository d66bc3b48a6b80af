// Places where a user may call tween_to, and where an inline function of ours could be refused.
#include "tween.h"

__attribute__((target("arch=haswell"))) void for_another_processor(float *target) {
    tween_to(target, 1, 1);
}

inline void in_an_inline_function(float *target) {
    tween_to(target, 1, 1);
}
