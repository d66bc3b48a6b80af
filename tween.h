// clang-format off
// tween.h: tweens, timelines, springs and skeletal clips for games, in one C99 header.
// MIT or Unlicense, at your choice; see the end of the file.
//
// Say where a value should go and how long it may take, and call tween_update once a frame. There
// is nothing to set up, no time is lost between frames, and values end exactly where you asked.
//
//     #define TWEEN_IMPLEMENTATION // in one file of your program
//     #include "tween.h"
//     #include <stdio.h>
//
//     int main(void) {
//         float x = 0;
//         tween_to(&x, 100, 0.5f, .ease = TWEEN_QUAD_OUT);
//         while (tween_count() > 0) {
//             tween_update(0.1f);
//             printf("%g\n", x); // 36, 64, 84, 96, 100
//         }
//         return 0;
//     }
//
// Build it with `cc main.c -lm`. The header is also C++11, and needs no compiler flags.
//
// Contents
//
// Manual, Declarations, C++, Configuration, Numbers and bits, Messages, Wide floats, Maths, Eases,
// Curves, Reading curves, Keys, Colours, Rotations, Matrices, Values, Stateless calls, Records,
// Errors, Paths, Storage, Lists and trees, Address index, Timers, Spans, Progress, Lanes, Calls,
// Activity, Refusals, Writing, Playhead, Layout, Endings, Takeover, Short cuts, Update, Worlds,
// Control, Objects, Queries, Requests, Making, Constructors, Rigs, Clips, Poses, Layers,
// Root motion, Animators, Licence.

// == Manual ==================================================================
// How the parts fit together. Each declaration below states its own units and edge cases.
//
// Tweens
//
// A tween moves one value, its target, over a duration in seconds. It keeps the pointer, so the
// target must stay where it is until the tween ends, or see "Objects that die or move".
//
//     tween_to(&door.y, 64, 0.5f);             // from wherever it is, to 64
//     tween_by(&door.x, 16, 0.5f);             // 16 further
//     tween_from(&door.alpha, 0, 0.5f);        // from 0, back to where it is
//     tween_from_to(&door.scale, 2, 1, 0.5f);
//
// tween_to and tween_by read their start value when they first start, after any delay, and keep it
// for every later cycle and replay. tween_from and tween_from_to write theirs as they are made, so
// nothing flashes on screen; they wait their turn only if an earlier step of their timeline has
// that target, or another tween is writing it. tween_from ends on what the target held, or on what
// an unfinished tween would have left there: a fade-in replayed half-way still ends fully visible.
// That foresight is approximate for a timeline that is endless or whose steps overlap on the
// target.
//
// A tween ends on its end value bit for bit. It does not write while it waits, is paused or has
// completed, so the variable is then yours.
//
// Options
//
// After the duration come named options, in any order. They are the fields of tween_opts, and zero
// is the default of each. `.delay` waits first; below zero it is a head start, for the first run.
//
//     tween_to(&door.y, 64, 0.5f, .ease = TWEEN_BOUNCE_OUT, .delay = 0.2f);
//
// The calls that take options are macros, which has three consequences. An argument with a bare
// comma, as in braces, needs parentheses. In C++ every option must be named, and a call takes up to
// 15. And if you leave out the duration, whatever comes next is taken for it. Behind each macro is
// a function that ends in _ex, for options that you build or share:
//
//     tween_opts snappy = {.duration = 0.2f, .ease = TWEEN_BACK_OUT};
//     tween_to_ex(&door.x, 10, &snappy);
//     tween_to_ex(&door.y, 20, TWEEN_OPTS(0.2f, .ease = TWEEN_BACK_OUT)); // what tween_to does
//
// Time
//
// tween_update(dt) acts as if time ran continuously. One update of a + b gives the same values, and
// the same start, loop and complete callbacks in the same order, as one of a and then one of b.
// Only these depend on the frame rate: what on_update and setters do, a callback that reads another
// tween's target, the value left by a tween cancelled from a callback, and the budget in "Limits".
//
// A tween starts at the beginning of the next update, even one of 0 seconds. With a duration of 0
// or less it starts, writes and completes there. Rounding never costs a frame: sixty updates of
// 1.0f / 60 complete a tween of one second, and the clock is as fine after a month as at the start.
// There is no cap on `dt`, so clamp it yourself if a hitch should not skip ahead.
//
// tween_count is how many tweens and timelines are alive, not counting steps. A tool or a device
// that would rather sleep than draw can ask how long nothing will move:
//
//     wait_for_input(tween_idle_time()); // 0 while something moves, INFINITY if nothing will
//
// Eases
//
// `.ease` is a tween_ease: TWEEN_LINEAR, the default, or one of Robert Penner's thirty.
//
//   TWEEN_SINE_IN      TWEEN_SINE_OUT      TWEEN_SINE_IN_OUT      the gentlest
//   TWEEN_QUAD_IN      TWEEN_QUAD_OUT      TWEEN_QUAD_IN_OUT
//   TWEEN_CUBIC_IN     TWEEN_CUBIC_OUT     TWEEN_CUBIC_IN_OUT
//   TWEEN_QUART_IN     TWEEN_QUART_OUT     TWEEN_QUART_IN_OUT
//   TWEEN_QUINT_IN     TWEEN_QUINT_OUT     TWEEN_QUINT_IN_OUT
//   TWEEN_EXPO_IN      TWEEN_EXPO_OUT      TWEEN_EXPO_IN_OUT      the sharpest
//   TWEEN_CIRC_IN      TWEEN_CIRC_OUT      TWEEN_CIRC_IN_OUT      a quarter circle
//   TWEEN_BACK_IN      TWEEN_BACK_OUT      TWEEN_BACK_IN_OUT      overshoots once
//   TWEEN_ELASTIC_IN   TWEEN_ELASTIC_OUT   TWEEN_ELASTIC_IN_OUT   swings to and fro
//   TWEEN_BOUNCE_IN    TWEEN_BOUNCE_OUT    TWEEN_BOUNCE_IN_OUT
//
// Each is continuous, and exactly 0 at 0 and 1 at 1; for that, expo and elastic differ from the
// usual formulas by up to 0.001. tween_ease_apply gives an ease's value and tween_ease_name its
// name, and tween_ease_functions holds all TWEEN_EASE_COUNT of them as plain functions.
//
// Callbacks and timers
//
// A tween_callback gets the tween's handle and its `.user`. tween_wait is a tween that writes
// nothing, and so is a timer.
//
//     void close_door(tween_id timer, void *user) {
//         Sprite *door = user;
//         tween_to(&door->y, 0, tween_duration(timer) / 4);
//     }
//
//     tween_wait(2, .on_complete = close_door, .user = &door);
//
//   .on_start      when the playhead enters, after the delay
//   .on_update     at the end of each update in which it plays, and before each on_complete
//   .on_loop       as each later cycle begins
//   .on_complete   when the playhead leaves, in either direction; tween_is_backward tells which
//   .on_cancel     when it ends in any other way, before the call that ended it returns
//   .free_user     exactly once and last, however it ends, and even if it was refused
//
// Callbacks run in order of time, across all tweens. At one instant, what ends comes before what
// starts, and then the older first. A timeline starts before its steps, and updates, completes and
// is cancelled after them. A callback finds its own tween's target at the value of that instant;
// other targets may still hold the last update's.
//
// A callback may call anything but an update of its own world. What it starts or resumes does so at
// its instant and gets the rest of `dt`, so a chain of callbacks does not drift. What on_update
// starts at the end of an update, starts with the next.
//
// Unless it has `.keep`, a tween gets exactly one of on_complete and on_cancel. In on_complete its
// handle is still alive: playing it again there earns one more, and cancelling it calls nothing. In
// on_cancel the handle is already dead. A kept root that has completed gets no on_cancel.
//
// Loops
//
// `.loop` is a tween_loop, and `.count` the number of cycles, of which each leg of a yoyo is one.
// Without a count a loop is endless, and a count alone restarts. `.loop_delay` holds the last value
// between cycles, while on_update goes on, and does not follow the last cycle.
//
//   TWEEN_ONCE             no loop
//   TWEEN_RESTART          jumps back to the start
//   TWEEN_YOYO             runs time backward, so an ease-out returns as an ease-in
//   TWEEN_YOYO_SAME_EASE   returns with the ease applied afresh
//   TWEEN_INCREMENT        goes on from where the last cycle ended
//
//     tween_to(&door.alpha, 0, 0.1f, .loop = TWEEN_YOYO, .count = 6);       // three blinks
//     tween_by(&door.angle, 6, 0.1f, .loop = TWEEN_INCREMENT, .loop_delay = 0.9f); // ticks
//
// Timelines
//
// A sequence plays its steps one after another. A group starts them together, or `.stagger` apart,
// and lasts until the last has ended. Anything joins one through `.parent`, other timelines too.
// What has no parent is a root, and a root that is no timeline is a lone tween.
//
//     tween_id intro = tween_sequence(.on_complete = start_game);
//     tween_to(&title.y, 100, 0.6f, .parent = intro);
//     tween_from(&title.alpha, 0, 0.3f, .parent = intro, .with_previous = true);
//     tween_wait(0, .parent = intro, .on_complete = play_sound);
//     tween_id row = tween_group(.parent = intro, .stagger = 0.05f, .delay = -0.1f);
//     for (int i = 0; i < 4; i++) {
//         tween_from(&tiles[i].scale, 0, 0.3f, .parent = row);
//     }
//
// A step's `.delay` is a gap before it or, below zero, an overlap, which stops at the timeline's
// own start. A step `.with_previous` counts from where the one before starts, after that one's
// delay, and the next step waits for both. Where steps overlap on a variable, the one added last
// writes, except while it rests between cycles. They never cancel each other, so every replay looks
// the same.
//
// A timeline takes no duration, ease or curve, and loops by TWEEN_RESTART or TWEEN_YOYO. A yoyo
// plays the last step first, with the gaps mirrored. A restart puts every variable back at once. An
// endless step may be in a group or at the end of a sequence, but no step may come after it. An
// empty timeline completes, unless it loops endlessly: a loop needs some length.
//
// For other orders, such as outward from the centre of a grid, a tween_stagger gives the delays:
//
//     tween_stagger ripple = {.each = 0.05f, .x = 0.5f, .y = 0.5f, .columns = 8};
//     for (int i = 0; i < 64; i++) {
//         tween_to(&tiles[i].scale, 0, 0.3f, .delay = tween_stagger_delay(&ripple, i, 64));
//     }
//
// Queues
//
// A timeline takes steps until it starts. After that, only a root sequence that does not loop takes
// more, at its end and never behind the playhead. With `.keep` it outlives its last step, and plays
// on when it gets another, even if it was paused for losing its variables. It then forgets its
// finished steps, so it does not grow, and cannot be rewound past them.
//
//     tween_id moves = tween_sequence(.keep = true);
//     tween_by(&hero.x, 32, 0.2f, .parent = moves); // at each key press, however fast they come
//
// Handles and control
//
// Whatever makes a tween returns a tween_id. You may drop it, or keep it for ever: once the tween
// has ended, commands do nothing and queries give 0, with no error, as they do for a zeroed handle.
// A handle never comes back to life. Compare two with tween_equal.
//
// A root is freed when it completes, unless it has `.keep`: it then waits to be played again, until
// you cancel it. With `.paused` it waits from the start.
//
//     tween_id slide = tween_to(&menu.x, 0, 0.3f, .keep = true, .paused = true);
//     tween_play_forward(slide);  // to open
//     tween_play_backward(slide); // to close, from wherever it has got to
//
//   tween_pause, tween_resume   stop and start its clock
//   tween_set_speed             scales its clock
//   tween_reverse               turns it round; going backward, it completes at time 0
//   tween_restart               plays it from time 0
//   tween_seek                  shows it at a time, with no callbacks
//   tween_finish                runs it to its end now, with callbacks: skips a cutscene
//   tween_finish_step           does so for the current step only: skips a line of dialogue
//   tween_cancel                ends it where it is, and never writes
//
// A root is controlled as a whole. Of these, only tween_cancel works on a step, which then stops
// writing and calling but keeps its place in time.
//
// A seek gives the values that playing to that time would, from wherever it is called. What starts
// at exactly that time, and the root's completion, run when it plays on. It stays paused or not, so
// pause before you scrub: even a completed root plays on from a seek. tween_finish goes in the
// root's direction, and through any pause that a callback makes, but stops if a callback restarts,
// seeks or reverses the root. In a group, the current step is the next to start or end; a
// lone tween is its own.
//
// To see how a root or a step stands, ask tween_is_alive, tween_is_playing, tween_is_paused,
// tween_time, tween_duration, tween_cycle, tween_progress, tween_speed or tween_user. Its time and
// duration include its delay, but not a head start. tween_start_time turns a step into a label:
//
//     tween_id scene = tween_sequence();
//     tween_to(&hero.x, 200, 3, .parent = scene);
//     tween_id jump = tween_by(&hero.y, -40, 0.3f, .parent = scene);
//     tween_seek(scene, tween_start_time(jump));
//
// The last to start wins
//
// You need not cancel one tween to start another. When a tween starts to write a variable, it goes
// on from the value of that instant, and takes the variable from any other root that is in the
// middle of writing it, paused or looping included, and from an older one that is only waiting out
// a delay or a stagger. It spares a step that is queued behind others in a sequence, and a
// `.paused` root that has never played. A tween that ends at that instant completes first, so
// tweens chained by their delays all complete.
//
//     tween_vec2(&hero.x, 300, 200, 2);
//     tween_by(&hero.y, -40, 0.3f, .delay = 1); // takes y, and the first goes on moving x
//
// Each component of a vector or colour is a variable, and any other target is one as a whole. The
// loser goes on with what it has left, and a step that has lost everything still calls its
// callbacks. A root with no step left to write or call is cancelled, or paused if it has `.keep`.
// Restarting a root, or playing or seeking a kept one, gives back what it lost and counts as a new
// start. Against a root with `.protect`, the newcomer is the loser.
//
// Triggering twice does not drift. tween_by counts from where a lone tween that it replaces would
// have ended, so two quick steps of 64 end 128 away. A yoyo that replaces one comes back to there.
//
// Objects that die or move
//
// tween_cancel_object is all that a destructor needs. It cancels every tween, timer and timeline
// whose target or `user` lies in the object, and calls no callback whose `user` lies there, except
// free_user. A timeline that loses steps this way plays on while anything is left to write or call,
// so "when all tiles have landed" still fires.
//
//     void free_enemy(Enemy *enemy) {
//         tween_cancel_object(enemy, sizeof *enemy);
//         free(enemy);
//     }
//
// tween_move_object follows an object to a new place, after a realloc or a swap-remove. Compilers
// warn of any use of a pointer after realloc, so keep the old address as a volatile integer:
//
//     Enemy *grow(Enemy *enemies, size_t count, size_t capacity) {
//         volatile uintptr_t old = (uintptr_t)enemies;
//         Enemy *now = realloc(enemies, capacity * sizeof *now);
//         if (now) {
//             tween_move_object((void *)old, now, count * sizeof *now);
//         }
//         return now;
//     }
//
// Both cost as much as the object and what they find in it, however many other tweens there are.
// Neither follows keys, paths, a curve's data or a `.name`, which must outlive their tweens.
//
// tween_is_animating tells whether anything will write into an object, and tween_finish_object
// finishes whatever would. tween_cancel_target cancels what writes one variable: the whole tween,
// if that is one of its components. tween_cancel_all cancels everything.
//
// Other kinds of value
//
// These work as tween_to does. A vector is any floats that lie side by side.
//
//     tween_vec2(&hero.x, 300, 200, 1); // and tween_vec3, tween_vec4
//     tween_int(&score, 1500, 1);
//     tween_degrees(&hero.angle, 350, 1); // tween_angle for radians
//     tween_quat(camera.rotation, upright, 1);
//     tween_color(sky, 1, 0.5f, 0, 1, 2, .color_space = TWEEN_OKLAB);
//     tween_rgba8(hero.tint, 255, 0, 0, 255, 0.1f);
//
// Integers round to nearest, and saturate rather than wrap when an ease overshoots. Angles and
// quaternions go the short way, while a plain float goes all the way from 0 to 720. Colours mix
// premultiplied, as CSS does, in the tween_color_space TWEEN_SRGB unless you choose
// TWEEN_LINEAR_RGB, TWEEN_OKLAB, TWEEN_OKLCH or TWEEN_HSL.
//
// tween_value takes any tween_type, and pointers to both ends. A NULL end is the target's value.
//
//     double from = 0, to = 1e12;
//     tween_value(&tween_type_double, &money, &from, &to, 3);
//
//   tween_type_float   tween_type_vec2     tween_type_vec3    tween_type_vec4    tween_type_double
//   tween_type_int8    tween_type_int16    tween_type_int32   tween_type_int64   tween_type_color
//   tween_type_uint8   tween_type_uint16   tween_type_uint32  tween_type_uint64  tween_type_rgba8
//   tween_type_angle   tween_type_degrees  tween_type_quat    tween_type_mat4
//
// A matrix is taken apart and turned along an arc, so it does not shear or shrink on the way. For a
// type of your own, write the function that mixes two values:
//
//     void mix_zoom(void *out, const void *a, const void *b, float t) {
//         float from = *(const float *)a, to = *(const float *)b;
//         *(float *)out = from * powf(to / from, t);
//     }
//
//     tween_type zoom = {sizeof(float), mix_zoom};
//     float close_up = 8;
//     tween_value(&zoom, &camera.zoom, NULL, &close_up, 1);
//
// With `.relative` the values given are offsets from the target's. An angle then turns by just that
// much, a quaternion's offset is a rotation applied on the left, and an unsigned integer's may be
// negative, as in (uint8_t)-5. Matrices and your own types cannot be relative.
//
// Setters
//
// For a value with no address, `.set_float`, or `.set` for any type, gets each value that is
// written. The target may then be NULL if both ends are given, and the variable that a later tween
// can take is the pair of setter and `user`.
//
//     tween_from_to(NULL, 1, 0, 2, .set_float = set_volume, .user = &music);
//
// Curves
//
// `.curve` replaces `.ease` with a tween_curve, a small value that needs no freeing.
//
//     tween_to(&menu.x, 0, 0.4f, .curve = tween_cubic_bezier(0.2f, 0, 0, 1));
//     tween_to(&menu.y, 8, 1, .curve = tween_curve_steps(8, TWEEN_JUMP_END));
//
//   tween_cubic_bezier     CSS's cubic-bezier(); TWEEN_CUBIC_BEZIER initialises static data
//   tween_quartic_bezier   the same with a third control point
//   tween_curve_steps      CSS's steps(), whose tween_jump is TWEEN_JUMP_END, TWEEN_JUMP_START,
//                          TWEEN_JUMP_NONE or TWEEN_JUMP_BOTH
//   tween_curve_points     CSS's linear(), through an array of tween_point
//   tween_curve_back       a back ease with your own overshoot
//   tween_curve_elastic    an elastic ease with your own amplitude and period
//   tween_curve_spring     a spring that settles as the tween ends
//   tween_curve_ease       a named ease
//   tween_custom_curve     a function of yours
//
// tween_curve_parse reads what a designer pastes: CSS's syntax, or a name such as quad_in, QuadIn,
// inQuad, easeInQuad, ease-in-quad or EASING_IN_QUAD. Case, spaces, quotes, a final semicolon and
// the locale make no difference. For linear(), give it `.points` and their `.capacity`. Bad text or
// bad numbers make a bad curve, which a tween refuses and tween_curve_check explains.
//
//     char why[160];
//     tween_curve curve = tween_curve_parse("cubic-bezier(.34, 1.56, .64, 1);");
//     if (!tween_curve_check(&curve, why, sizeof why)) {
//         show_message(why);
//     }
//
// Keys
//
// A tween_key is a time, a value, and the ease or curve of the way to the next key. tween_keys
// plays an array of them from time 0 to the last, or stretched to a `.duration`. The first value
// holds before the first key, and two keys at one time make a jump.
//
//     static const tween_key hop[] = {
//         TWEEN_KEY(0.0f, 0, TWEEN_QUAD_OUT),
//         TWEEN_KEY(0.3f, 40, TWEEN_BOUNCE_OUT),
//         TWEEN_KEY(1.0f, 0, TWEEN_LINEAR),
//     };
//     tween_keys(&hero.y, hop, 3, .loop = TWEEN_RESTART);
//
// tween_value_keys does the same for any type, with the values in an array beside the keys.
//
// Springs
//
// tween_spring, tween_spring2 and tween_spring3 may be called every frame. A new goal keeps the
// velocity of whatever was moving the target, and the same goal changes nothing. The duration is
// the period, and `.bounce` goes from near -1, sluggish, through 0, no overshoot, toward 1. Or give
// `.stiffness`, `.damping` and `.mass`, where a damping of 0 really is none.
//
//     tween_spring2(&cursor.x, mouse.x, mouse.y, 0.4f, .bounce = 0.3f);
//     tween_spring(&door.angle, 90, 0, .stiffness = 170, .damping = 26);
//
// A spring takes no ease or curve. It completes, exactly on its goal, once its swing has died down
// to 1e-4 of what it was. As a step it starts from rest.
//
// Shakes, punches and additive tweens
//
// These add to whatever else moves a float or a vector, and take it from no one. However many
// shakes and punches overlap, they end on the resting value bit for bit, and a value that you write
// meanwhile becomes the new resting value. `.frequency` is in swings a second. A shake is the same
// at any frame rate, and differs by its `.seed`.
//
//     float kick[2] = {-8, 0};
//     tween_shake(camera.position, 3, 0.2f, 0.5f, .seed = 7); // 3 floats, by up to 0.2, for 0.5 s
//     tween_punch(&hero.x, 2, kick, 0.3f);
//     tween_from(&gun.x, -5, 0.2f, .additive = true); // a recoil, which leaves nothing
//     tween_by(&gun.y, 5, 0.2f, .additive = true);    // leaves 5, on top of any other move
//
// To stop a shake early, use tween_finish. tween_cancel never writes, so it leaves the last offset.
//
// Paths
//
// A tween_path runs through points in 2D or 3D, open or `.closed`. Its tween_path_kind is
// TWEEN_POLYLINE, TWEEN_CATMULL_ROM or TWEEN_BEZIER. tween_along follows it at constant speed, and
// any number of tweens may share one. tween_path_length measures it; tween_path_destroy frees it.
//
//     float points[] = {0, 0, 100, 40, 200, 0}, heading[2];
//     tween_path *route = tween_path_create(&(tween_path_desc){
//         .points = points, .count = 3, .dimensions = 2, .kind = TWEEN_CATMULL_ROM});
//     tween_id patrol = tween_along(&hero.x, route, 4, .loop = TWEEN_YOYO);
//     tween_path_sample(route, tween_progress(patrol), NULL, heading); // each frame, to face ahead
//
// Goals that change
//
// tween_retarget moves a lone tween's end without a jump, and it still arrives on time.
//
//     tween_id flight = tween_vec2(&coin.x, hero.x, hero.y, 0.6f);
//     tween_retarget(flight, &hero.x); // each frame
//
// `.if_changed` makes a lone tween safe to ask for every frame, as an immediate-mode interface
// does. You get the tween that is already heading to that value, or a zeroed handle if the target
// is there and at rest. Either way free_user is called for the options that went unused.
//
//     tween_to(&button.scale, hovered ? 1.1f : 1, 0.15f, .if_changed = true);
//
// With `.per_second` the duration is a speed. A step needs a given start value for that, since its
// timeline must know how long it is. Matrices and your own types have no distance to measure.
//
//     tween_vec2(&hero.x, mouse.x, mouse.y, 120, .per_second = true);
//
// Without tweens
//
// If you would rather store no pointers, the maths is there by itself, with no world and no state:
// tween_lerp, tween_remap, tween_damp, tween_spring_advance, tween_color_mix, tween_slerp,
// tween_curve_apply, tween_keys_sample and tween_value_keys_sample.
//
//     camera.zoom = tween_damp(camera.zoom, 2, 0.1f, dt); // half the gap every 0.1 s
//     tween_spring_desc soft = {.duration = 0.5f, .bounce = 0.2f};
//     tween_spring_advance(&cursor.x, &velocity, mouse.x, &soft, dt);
//
// Worlds
//
// All of the above happens in the default world. Another tween_world has a clock of its own, so a
// menu can move while the game stands still. Worlds know nothing of each other, so do not move one
// variable from two.
//
//     tween_world *ui = tween_world_create(NULL);
//     tween_to(&menu.x, 0, 0.3f, .world = ui);
//     tween_world_update(ui, dt);
//     tween_world_destroy(ui);
//
// A call that takes no handle has a twin that takes a world, or NULL for the default:
// tween_world_update, tween_world_count, tween_world_idle_time, tween_world_is_animating,
// tween_world_cancel_all, tween_world_cancel_target, tween_world_cancel_object,
// tween_world_finish_object, tween_world_move_object, tween_world_set_error_handler and
// tween_world_visit.
//
// tween_world_destroy, and tween_shutdown for the default world, cancel everything and refuse new
// tweens meanwhile. Every on_cancel has run when they return, unless they were called more than 32
// callbacks deep. From a callback, the memory goes when the outermost call returns. Handles end
// with their world, except the default world's, which stay safe.
//
// Errors and inspection
//
// Nothing aborts. A bad call is refused whole: nothing changes, everything else plays on, and one
// line that names the call and the cause goes to stderr, or to the tween_error_handler that you
// give tween_set_error_handler. The handle that comes back is dead but not zeroed, so the steps of
// a refused timeline are refused too, and do not play as roots. A tween_error is TWEEN_OK or:
//
//   TWEEN_ERROR_ARGUMENT   NULL, NaN, infinity, an unknown enum, unsorted keys, a bad curve; a
//                          negative dt, count, loop_delay or stagger; an option that has no meaning
//                          there, such as `.paused`, `.keep` or `.protect` on a step
//   TWEEN_ERROR_STATE      a parent that has ended or started, a step after an endless one, a
//                          command to a step, an update inside an update
//   TWEEN_ERROR_FULL       no room in a fixed world, or no memory
//   TWEEN_ERROR_LIMIT      see "Limits"
//
// A tween's `.name` shows in its errors. tween_visit hands a tween_visitor the tween_info of every
// live tween, with a cycle_duration to scrub over. With the queries that is enough for an
// inspector.
//
//     void list(const tween_info *info, void *file) {
//         fprintf(file, "%*s%s at %g\n", 2 * info->depth, "", info->kind, tween_time(info->tween));
//     }
//
//     tween_visit(list, stdout);
//
// C++
//
// Any callable may be a callback or a setter, and may leave off arguments from the end. One with
// captures is moved to the heap with `new`, and deleted exactly once, however the tween ends. It
// must not throw. The library cannot see what it captures, so give the object as `.user` too, and
// tween_cancel_object will find the tween.
//
//     // C++
//     Sprite *tile = &tiles[0];
//     int points = 50;
//     tween_to(&tile->alpha, 0, 0.5f, .on_complete = [points] { score += points; });
//     tween_wait(3, .on_complete = ([tile, points] { tile->y -= points; }), .user = tile);
//     tween_from_to(NULL, 1, 0, 2, .set_float = [](float v) { music.volume = v; }, .user = &music);
//
// The second lambda is in parentheses for its comma. A lambda setter without a `user` is a variable
// of its own, which no other tween takes. The macros work only inside functions. Where this manual
// takes the address of a compound literal, declare a variable. The implementation may be compiled
// as either language.
//
// Rigs and clips
//
// A game plays authored motion as well as tweens. The library takes arrays and gives poses; files,
// meshes and drawing stay with you. Define TWEEN_NO_CLIPS to leave all of this out.
//
// A rig names bones, each with a parent and a rest transform, and properties: floats that clips
// move beside the bones, such as a light's power or a mesh's morph weights. Bones may come in any
// order, and a pose is one tween_transform for each, in that order.
//
//     tween_bone bones[] = {{"hip", -1, TWEEN_IDENTITY}, {"arm", 0, TWEEN_IDENTITY}};
//     tween_property properties[] = {{"light.power", 1, NULL}};
//     tween_rig *rig = tween_rig_create(&(tween_rig_desc){
//         .bones = bones, .bone_count = 2, .properties = properties, .property_count = 1});
//
// A clip is a set of channels, linked to the rig by name when it is added. It never changes, the
// rig holds one per name, and any number of characters share it. Your arrays are copied.
//
//     float times[] = {0, 1}, turns[] = {0, 0, 0, 1, 0, 0, 0.7071f, 0.7071f};
//     tween_channel swing = {"arm", TWEEN_ROTATION, .count = 2, .times = times, .values = turns};
//     tween_marker hit = {0.4f, "hit"};
//     tween_rig_add_clip(rig, &(tween_clip_desc){
//         "attack", .channels = &swing, .channel_count = 1, .markers = &hit, .marker_count = 1});
//
// A channel is a TWEEN_TRANSLATION, TWEEN_ROTATION, TWEEN_SCALE or TWEEN_PROPERTY, and takes glTF's
// float arrays as they are: TWEEN_KEYS_LINEAR, TWEEN_KEYS_STEP or TWEEN_KEYS_CUBIC. Give `.keys` in
// place of `.times` to put an ease or a curve on each key. Rotations slerp the short way, to within
// 1e-4 rad. To turn further, use the separate tracks TWEEN_EULER_X, TWEEN_EULER_Y and
// TWEEN_EULER_Z, in an `.order` from TWEEN_XYZ (X first, as in Blender) through TWEEN_XZY,
// TWEEN_YXZ, TWEEN_YZX and TWEEN_ZXY to TWEEN_ZYX. A bone's channel that moves by no more than 1e-5
// is held at its first value.
//
// Linear channels that share their key times, as baked ones do, are sampled together: that is the
// fast case, and the clip is then smaller than your arrays. Any other channel is searched on its
// own, several times slower, and takes at most about 20 bytes more than its arrays. A clip also
// takes about 200 bytes of its own.
//
// Bad data is refused whole, with an error that names the bone, or the clip, channel and key: a
// cycle of parents, a name used twice, unsorted times, NaN, a zero quaternion. A channel whose
// target the rig lacks is reported and skipped, so one clip can serve similar rigs. The limits are
// TWEEN_MAX_BONES and TWEEN_MAX_CHANNELS.
//
// To look things up there are tween_rig_find, tween_rig_bone_count, tween_rig_bone_name,
// tween_rig_parent and tween_rig_rest for bones; tween_rig_find_property and tween_rig_value_count
// for properties; and tween_rig_clip, tween_rig_clip_at, tween_rig_clip_count, tween_clip_name and
// tween_clip_duration for clips. tween_rig_destroy frees a rig and its clips.
//
// Poses without an animator
//
// These calls keep no state, so any number of threads may make them at once.
//
//     tween_transform pose[2], other[2];
//     float model[2 * 16];
//     tween_clip_sample(tween_rig_clip(rig, "walk"), 0.25f, pose);
//     tween_clip_sample(tween_rig_clip(rig, "run"), 0.15f, other);
//     tween_pose_blend(rig, pose, pose, other, 0.3f, NULL);
//     tween_pose_matrices(rig, pose, model);
//
// The last argument of tween_pose_blend is a mask: a weight for each bone, which tween_rig_mask
// sets for a whole limb. tween_pose_add lays the difference of two poses over a third.
// tween_clip_sample_properties gives the properties' values.
//
// Animators
//
// An animator plays clips for one character. A playing clip is an ordinary tween of its time, and a
// fade is one of its weight, so tween_update moves them all, and the handle that you get can be
// paused, sought, sped up, reversed and cancelled. Ask for the pose only when you need it.
//
//     tween_animator *robot = tween_animator_create(NULL, rig);
//     tween_animator_play(robot, "idle", .loop = TWEEN_RESTART);
//     tween_animator_play(robot, "attack", .fade = 0.2f, .on_complete = back_to_idle);
//     tween_update(dt);
//     tween_animator_evaluate(robot, pose);
//
// The options are those of tween_animator_desc and tween_play_opts; bindings pass these to
// tween_animator_create_ex and tween_animator_play_ex.
//
// A clip replaces the others on its layer: at once, or over `.fade` seconds, shaped by
// `.fade_ease`. They get on_cancel there and then, never on_complete, and go on moving while they
// fade. A fade starts from the present weights, so interrupting one does not pop. Asking for the
// clip that is playing does nothing, so you may ask every frame; `.restart` starts it afresh.
// `.loop`, `.count`, `.backward`, `.speed`, `.start`, `.paused` and `.keep` say how it plays.
// tween_animator_stop cancels a clip and lets it fade out, while tween_cancel takes it away at
// once. tween_animator_find, tween_animator_weight and tween_animator_time tell how a clip stands.
//
// An animator holds 8 clips at once, or its `.capacity`. When it is full, the faintest clip that is
// fading out makes way; if none is, the new one is refused. tween_animator_destroy cancels them
// all.
//
// Layers and weights
//
// The pose is rebuilt from the rest pose each time. The highest `.layer` goes first, and the weight
// that it leaves falls to those below, and last to the rest pose. A clip takes weight only where it
// has a channel, and `.mask` weighs it bone by bone. A completed clip holds its last pose on layer
// 0. On any other it leaves by itself, over `.fade_out`, unless it has `.keep`.
//
//     static float upper_body[2];
//     tween_rig_mask(rig, upper_body, "arm", 1);
//     tween_animator_play(robot, "wave", .layer = 1, .mask = upper_body, .fade = 0.1f);
//     tween_animator_play(robot, "breathe", .layer = 2, .additive = true, .loop = TWEEN_RESTART);
//
// An `.additive` clip takes no weight from the others. It adds how it differs from its `.reference`
// pose, which is the rest pose unless you give one, to its layer and those below. A weight above 1
// adds no more than 1 does.
//
// With `.mix` a clip joins its layer instead of replacing it, at its `.weight`. Weights above 1 in
// total are scaled down to 1. tween_animator_set_weight changes one now, tween_animator_fade over a
// time, and tween_animator_blend holds two clips at a fraction. Clips with `.sync` keep in phase:
// each starts where the others are in their cycle, and all take the weighted mean of their
// durations, so feet do not slide. Pausing, seeking or speeding up one does so to all.
//
//     tween_animator_play(robot, "walk", .loop = TWEEN_RESTART, .sync = true);
//     tween_animator_play(robot, "run", .loop = TWEEN_RESTART, .sync = true, .mix = true);
//     tween_animator_blend(robot, "walk", "run", 0.3f);
//
// Markers, properties and root motion
//
// `.on_marker` runs each time the playhead crosses a marker, in order and at its instant: at time
// 0, across the ends of loops and going backward too, whatever the clip's weight, but not on a
// seek.
//
// tween_animator_bind has every update write a property to your variable, and tween_cancel_object
// and tween_move_object cover that variable as they do any target. Or read all the values with
// tween_animator_evaluate_properties. Masks do not apply to properties.
//
//     tween_animator_bind(robot, "light.power", &light.power);
//
// Name a `.root` bone, and its motion is taken out of the pose and handed to you, to move the
// character by. `.root_motion` picks which: any of TWEEN_MOVE_X, TWEEN_MOVE_Y and TWEEN_MOVE_Z, and
// one of TWEEN_TURN_X, TWEEN_TURN_Y and TWEEN_TURN_Z, along the axes of the bone's parent. The
// steps add up to the same at any frame rate, across the ends of loops too; a seek adds nothing.
// While weights change, or clips that turn are blended, the sum is close but not exact.
//
//     tween_animator *fox = tween_animator_create(
//         NULL, rig, .root = "hip", .root_motion = TWEEN_MOVE_X | TWEEN_MOVE_Z | TWEEN_TURN_Y);
//     tween_update(dt);
//     tween_transform step = tween_animator_take_motion(fox);
//
// Memory and rollback
//
// A rig, a clip and an animator each take one block when they are made, and playing takes nothing.
// For a block of your own, give `.memory` and `.memory_size`, as tween_rig_memory_size,
// tween_clip_memory_size and tween_animator_memory_size say. An animator also sets aside room in
// its world, about 1.2 KB for each clip of its capacity. In a world of fixed capacity it sets none
// aside: it takes one tween, and one more for each clip, each fade and each binding.
//
// To roll back, keep the world and each of its animators in memory of yours, and copy all of them
// away, and back to the same places, together and between updates. Do not destroy an animator that
// a copy may bring back. Rigs, clips, masks and reference poses need no copy.
//
// Memory
//
// Memory is taken when a tween is made, so one that was accepted never fails later, and it is
// reused when the tween ends. A world grows as needed, unless its tween_world_desc has a
// `capacity`: it then holds that many tweens, steps and timelines in one block, which may be yours.
// So may a path's; tween_path_memory_size says how large.
//
//     size_t size = tween_world_memory_size(256);
//     tween_world *world = tween_world_create(&(tween_world_desc){
//         .capacity = 256, .memory = arena_push(size), .memory_size = size});
//
// Rollback and the same bits
//
// A world in your own memory can be copied away between updates, and later back to the same
// address. Restore your targets with it. The same calls then give the same values, callbacks and
// handles. What a `user` points to is not copied, so use no free_user or capturing lambdas in such
// a world.
//
//     memcpy(snapshot, block, block_size); // the block that was given to tween_world_create
//     tween_world_update(world, dt);
//     memcpy(block, snapshot, block_size);
//
// The same calls also give the same bits on every supported compiler, processor and optimisation
// level. Under -ffast-math or clang's -ffp-contract=fast, or with x87 arithmetic, results are right
// but not identical.
//
// Code reload
//
// A world holds no pointer into the library's code or data, so one from tween_world_create lives on
// when the shared library that holds the implementation is reloaded. The default world does not, as
// it is static there. Nor do your pointers into reloaded code: callbacks, setters, custom curves
// and types, the error handler, names and static keys. Cancel what has those first.
//
// Threads
//
// A world belongs to one thread at a time, and there is no changing state outside worlds, so each
// thread may have its own. Eases, curves, keys, paths and the calls in "Without tweens" work on any
// thread. What has no world reports to the default world's error handler, so set that first.
//
// Bindings
//
// The types are plain or, like tween_world and tween_clip, opaque, and a function stands behind
// every macro. Zero a tween_opts, or for the parser a tween_parse_opts with its `.text`, fill in
// what you need, and call:
//
//   tween_to_ex       tween_by_ex       tween_from_ex      tween_from_to_ex   tween_wait_ex
//   tween_vec2_ex     tween_vec3_ex     tween_vec4_ex      tween_int_ex       tween_value_ex
//   tween_angle_ex    tween_degrees_ex  tween_quat_ex      tween_color_ex     tween_rgba8_ex
//   tween_spring_ex   tween_spring2_ex  tween_spring3_ex   tween_shake_ex     tween_punch_ex
//   tween_along_ex    tween_keys_ex     tween_value_keys_ex
//   tween_sequence_ex tween_group_ex    tween_curve_parse_ex
//
// Clips have tween_animator_create_ex, with a tween_animator_desc, and tween_animator_play_ex, with
// a tween_play_opts, whose `.clip` is the name and whose `.on_marker` is a tween_marker_callback.
// The enums of a channel are tween_channel_kind, tween_interpolation and tween_euler_order.
//
// The tween_type_ names are entries of the array tween_types. A binding whose callbacks need data
// of their own starts that data with a tween_closure and gives it as `.closure`, which leaves
// `.user` to its own user. `cc -shared -fPIC -O2 -DTWEEN_IMPLEMENTATION -x c tween.h -lm` builds a
// library.
//
// Configuration
//
// Define these before the header, in the file that has TWEEN_IMPLEMENTATION. TWEEN_API, TWEEN_DATA
// and TWEEN_NO_CLIPS also belong wherever else it is included.
//
//   TWEEN_STATIC       makes everything static: a private copy, with its own default world
//   TWEEN_API          goes before each function in place of `extern`, as for a DLL
//   TWEEN_DATA         does so for the two tables: `extern __declspec(dllexport)`, say
//   TWEEN_MALLOC(size), TWEEN_FREE(memory)   replace malloc and free; define both or neither
//   TWEEN_MAX_TWEENS   makes the default world one static block of that capacity. Without a
//                      TWEEN_MALLOC no allocator is linked, and all else needs memory of yours
//   TWEEN_MAX_VALUE    the largest value in bytes, from 16 to 64, the default. Less makes a fixed
//                      world smaller, and refuses tween_type_mat4
//   TWEEN_NO_STDIO     leaves out stdio, so errors are silent until you set a handler
//   TWEEN_NO_SIMD      uses plain C in place of SSE2, AVX2, NEON or WebAssembly's vectors
//   TWEEN_NO_AVX2      keeps to SSE2 on x86-64, as a build for Windows does, for less code
//   TWEEN_NO_CLIPS     leaves out rigs, clips, poses and animators
//
//     #define TWEEN_MAX_TWEENS 64 // for a microcontroller
//     #define TWEEN_MAX_VALUE 16
//     #define TWEEN_NO_STDIO
//     #define TWEEN_NO_CLIPS
//     #define TWEEN_IMPLEMENTATION
//     #include "tween.h"
//
// TWEEN_VERSION is the version as text, and TWEEN_VERSION_MAJOR, TWEEN_VERSION_MINOR and
// TWEEN_VERSION_PATCH are its numbers.
//
// Limits
//
// A call is refused past any of these: 1e8 seconds, about three years, for a time or for all the
// cycles of a loop that ends; a speed of 1e6; timelines nested 32 deep; calls from callbacks nested
// 32 deep, except tween_cancel_object and tween_cancel_target; TWEEN_MAX_CAPACITY for a fixed
// world, TWEEN_MAX_POINTS for a path and TWEEN_MAX_TEXT for the parser. A loop around an endless
// step has no end to check. If a finish gives it one beyond 4e8 seconds, it leaves out cycles.
//
// No update hangs, whatever callbacks do. Cycles that have no callbacks are skipped by division.
// Otherwise a root, with all that its callbacks start, has a budget in each update of 1,024 cycles
// and 1,024 callbacks that start something. Further cycles are skipped without their callbacks,
// with the values right. Further starts wait for later updates. From callbacks nested more than 2
// deep, they and commands are refused.
//
// Changelog
//
// 1.0.0: the first release.
// clang-format on

// == Declarations ============================================================

#ifndef TWEEN_H
#define TWEEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TWEEN_VERSION_MAJOR 1
#define TWEEN_VERSION_MINOR 0
#define TWEEN_VERSION_PATCH 0
#define TWEEN_VERSION "1.0.0"

#if defined(TWEEN_STATIC) && defined(__GNUC__)
#define TWEEN__LINKAGE static __attribute__((unused))
#elif defined(TWEEN_STATIC)
#define TWEEN__LINKAGE static
#else
#define TWEEN__LINKAGE extern
#endif

#ifndef TWEEN_API
#define TWEEN_API TWEEN__LINKAGE
#define TWEEN__OWN_API
#endif

// C++ cannot declare a static table ahead of its definition; an unnamed namespace does that job.
// clang-format off
#if defined(TWEEN_STATIC) && defined(__cplusplus)
#define TWEEN__DECLARE_TABLE(...) extern "C++" { namespace { extern __VA_ARGS__; } }
#define TWEEN__DEFINE_TABLE(...) extern "C++" { namespace { __VA_ARGS__; } }
#elif defined(TWEEN_STATIC)
#define TWEEN__DECLARE_TABLE(...) TWEEN__LINKAGE __VA_ARGS__;
#define TWEEN__DEFINE_TABLE(...) static __VA_ARGS__;
#else
#ifndef TWEEN_DATA
#define TWEEN_DATA extern
#endif
#define TWEEN__DECLARE_TABLE(...) TWEEN_DATA __VA_ARGS__;
#define TWEEN__DEFINE_TABLE(...) __VA_ARGS__;
#endif
// clang-format on

#ifdef __cplusplus
extern "C" {
#endif

// -- Eases, curves and keys: no world, no allocation, any thread -------------

// clang-format off
typedef enum tween_ease {
    TWEEN_LINEAR,
    TWEEN_SINE_IN,    TWEEN_SINE_OUT,    TWEEN_SINE_IN_OUT,
    TWEEN_QUAD_IN,    TWEEN_QUAD_OUT,    TWEEN_QUAD_IN_OUT,
    TWEEN_CUBIC_IN,   TWEEN_CUBIC_OUT,   TWEEN_CUBIC_IN_OUT,
    TWEEN_QUART_IN,   TWEEN_QUART_OUT,   TWEEN_QUART_IN_OUT,
    TWEEN_QUINT_IN,   TWEEN_QUINT_OUT,   TWEEN_QUINT_IN_OUT,
    TWEEN_EXPO_IN,    TWEEN_EXPO_OUT,    TWEEN_EXPO_IN_OUT,
    TWEEN_CIRC_IN,    TWEEN_CIRC_OUT,    TWEEN_CIRC_IN_OUT,
    TWEEN_BACK_IN,    TWEEN_BACK_OUT,    TWEEN_BACK_IN_OUT,
    TWEEN_ELASTIC_IN, TWEEN_ELASTIC_OUT, TWEEN_ELASTIC_IN_OUT,
    TWEEN_BOUNCE_IN,  TWEEN_BOUNCE_OUT,  TWEEN_BOUNCE_IN_OUT,
    TWEEN_EASE_COUNT
} tween_ease;
// clang-format on

// Progress at `t`, which is clamped to 0..1; NaN counts as 0. An unknown ease is linear.
TWEEN_API float tween_ease_apply(tween_ease ease, float t);

// "quad_in_out" and so on; "unknown" for anything else.
TWEEN_API const char *tween_ease_name(tween_ease ease);

// The same eases as plain functions.
TWEEN__DECLARE_TABLE(float (*const tween_ease_functions[TWEEN_EASE_COUNT])(float t))

// A curve with parameters: a small value, copied into whatever uses it. Zeroed means "none".
// Make one with the functions below. Given bad numbers they return a bad curve: tween_curve_check
// says why, and a tween that uses it is refused.
typedef struct tween_curve {
    int32_t kind;
    float p[7];
    float (*function)(float t, void *user);
    void *data;
} tween_curve;

// CSS's cubic-bezier(). Each x is clamped to 0..1. The macro initialises static data.
TWEEN_API tween_curve tween_cubic_bezier(float x1, float y1, float x2, float y2);
// clang-format off
#define TWEEN_CUBIC_BEZIER(x1, y1, x2, y2) \
    {1, {(float)(x1), (float)(y1), (float)(x2), (float)(y2), 0, 0, 0}, NULL, NULL}
// clang-format on

// The same with three control points. Bad if its x runs backward.
TWEEN_API tween_curve tween_quartic_bezier(float x1, float y1, float x2, float y2, float x3,
                                           float y3);

// Your own function of `t` in 0..1. It must not call the library, and tweens call it in no set
// order.
TWEEN_API tween_curve tween_custom_curve(float (*function)(float t, void *user), void *user);

// A named ease as a curve.
TWEEN_API tween_curve tween_curve_ease(tween_ease ease);

// CSS's steps(): `count` is at least 1, or 2 with TWEEN_JUMP_NONE, and at most 2^24.
typedef enum tween_jump {
    TWEEN_JUMP_END,
    TWEEN_JUMP_START,
    TWEEN_JUMP_NONE,
    TWEEN_JUMP_BOTH
} tween_jump;
TWEEN_API tween_curve tween_curve_steps(int count, tween_jump jump);

// CSS's linear(): straight lines through 2 or more points, in order of `t`. They stay yours, and
// must outlive whatever uses the curve.
typedef struct tween_point {
    float t, value;
} tween_point;
TWEEN_API tween_curve tween_curve_points(const tween_point *points, int count);

// `ease` is one of the three back eases, whose own `overshoot` is 1.70158.
TWEEN_API tween_curve tween_curve_back(tween_ease ease, float overshoot);

// `ease` is one of the three elastic eases, whose own `amplitude` is 1 (the least) and `period`
// 0.3, or 0.45 for in-out.
TWEEN_API tween_curve tween_curve_elastic(tween_ease ease, float amplitude, float period);

// A spring that settles just as the tween ends. `bounce` is above -1 and below 1; 0 has none.
TWEEN_API tween_curve tween_curve_spring(float bounce);

// Reads CSS's easing syntax, or an ease's name as any common tool spells it:
//     tween_curve_parse("steps(4)")
//     tween_curve_parse(text, .points = room, .capacity = 64)
// Only linear() needs `points`, which it fills and the curve then uses. Text that cannot be read,
// or is longer than TWEEN_MAX_TEXT bytes, gives a bad curve.
#define TWEEN_MAX_TEXT 65536
typedef struct tween_parse_opts {
    const char *text;
    tween_point *points;
    int capacity;
} tween_parse_opts;
#define tween_curve_parse(...) \
    tween_curve_parse_ex(TWEEN__PACK(tween_parse_opts, .text = __VA_ARGS__))
TWEEN_API tween_curve tween_curve_parse_ex(const tween_parse_opts *opts);

// False for a bad curve, with one line in `message` on the cause and, for parsed text, the
// position. `message` may be NULL; 160 bytes hold any line.
TWEEN_API bool tween_curve_check(const tween_curve *curve, char *message, size_t size);

// Progress at `t`, which is clamped to 0..1. A NULL, zeroed or bad curve is linear.
TWEEN_API float tween_curve_apply(const tween_curve *curve, float t);

// Keys belong to the caller and may be static. `ease` or `curve` shapes the way to the next key.
typedef struct tween_key {
    float time, value;
    tween_ease ease;
    const tween_curve *curve;
} tween_key;

// clang-format off
#define TWEEN_KEY(time, value, ease) {(float)(time), (float)(value), ease, NULL}
// clang-format on

// The value at `time` of keys sorted by time: the first value before them, the last after them,
// 0 if there are none. Of two keys at one time, the later counts from that time on.
TWEEN_API float tween_keys_sample(const tween_key *keys, int count, float time);

// -- Values: no world, no allocation, any thread -----------------------------

// Exactly `a` at 0 and `b` at 1. `t` is not clamped, here or in the mixes below.
TWEEN_API float tween_lerp(float a, float b, float t);

// Maps one range onto another. An empty input range gives `out_low`.
TWEEN_API float tween_remap(float value, float in_low, float in_high, float out_low,
                            float out_high);

// Closes half the gap to `goal` every `half_life` seconds, the same at any frame rate.
TWEEN_API float tween_damp(float value, float goal, float half_life, float dt);

// A spring by feel, `duration` (its period) and `bounce` (above -1, up to 1), or, if `stiffness`
// is not 0, by physics, where a `mass` of 0 counts as 1.
typedef struct tween_spring_desc {
    float duration, bounce;
    float stiffness, damping, mass;
} tween_spring_desc;

// Moves a value and its velocity `dt` seconds on, in closed form. On bad input it changes nothing
// and returns false.
TWEEN_API bool tween_spring_advance(float *value, float *velocity, float goal,
                                    const tween_spring_desc *spring, float dt);

// Mixes two sRGB colours with straight alpha, premultiplied in `space` as CSS does. The result is
// not clamped. `out` may be `a` or `b`, here and in tween_slerp.
typedef enum tween_color_space {
    TWEEN_SRGB,
    TWEEN_LINEAR_RGB,
    TWEEN_OKLAB,
    TWEEN_OKLCH,
    TWEEN_HSL
} tween_color_space;
TWEEN_API void tween_color_mix(float out[4], const float a[4], const float b[4], float t,
                               tween_color_space space);

// Turns from one quaternion (x, y, z, w) to another the short way. The result has unit length.
TWEEN_API void tween_slerp(float out[4], const float a[4], const float b[4], float t);

// The delay of item `index` of `count`: `each` seconds for each unit of distance from an origin.
// With `columns`, the items form a grid, row by row. `x` and `y` place the origin from 0 (the
// first column or row) to 1 (the last), so 0.5 is the centre.
typedef struct tween_stagger {
    float each;
    float x, y;
    int columns;
} tween_stagger;
TWEEN_API float tween_stagger_delay(const tween_stagger *stagger, int index, int count);

// A kind of value. For your own, give its size, up to TWEEN_MAX_VALUE bytes, and a function that
// mixes two of them, for a `t` that may leave 0..1. It must not call the library, and tweens call
// it in no set order.
#ifndef TWEEN_MAX_VALUE
#define TWEEN_MAX_VALUE 64
#endif
typedef struct tween_type {
    size_t size;
    void (*mix)(void *out, const void *a, const void *b, float t);
} tween_type;

TWEEN__DECLARE_TABLE(const tween_type tween_types[19])
#define tween_type_float (tween_types[0])
#define tween_type_vec2 (tween_types[1])
#define tween_type_vec3 (tween_types[2])
#define tween_type_vec4 (tween_types[3])
#define tween_type_angle (tween_types[4])   // a float in radians
#define tween_type_degrees (tween_types[5]) // a float in degrees
#define tween_type_quat (tween_types[6])    // x, y, z, w
#define tween_type_double (tween_types[7])
#define tween_type_int8 (tween_types[8])
#define tween_type_uint8 (tween_types[9])
#define tween_type_int16 (tween_types[10])
#define tween_type_uint16 (tween_types[11])
#define tween_type_int32 (tween_types[12])
#define tween_type_uint32 (tween_types[13])
#define tween_type_int64 (tween_types[14])
#define tween_type_uint64 (tween_types[15])
#define tween_type_mat4 (tween_types[16])  // column-major, with the translation in 12 to 14
#define tween_type_color (tween_types[17]) // four floats
#define tween_type_rgba8 (tween_types[18]) // four bytes

// tween_keys_sample for any type: key i has its value in values[i], and its own is not read.
// Leaves `out` alone if there are no keys.
TWEEN_API void tween_value_keys_sample(const tween_type *type, void *out, const tween_key *keys,
                                       const void *values, int count, float time);

// -- Paths: read-only once made, so any thread -------------------------------

typedef struct tween_path tween_path;

typedef enum tween_path_kind {
    TWEEN_POLYLINE,
    TWEEN_CATMULL_ROM, // centripetal, through every point
    TWEEN_BEZIER       // point, control, control, point...; a closed one omits the last point
} tween_path_kind;

#define TWEEN_MAX_POINTS 100000
typedef struct tween_path_desc {
    const float *points; // `count` times `dimensions` floats, which are copied
    int count;           // from 1 to TWEEN_MAX_POINTS
    int dimensions;      // 2 or 3
    tween_path_kind kind;
    bool closed;
    void *memory; // optional: tween_path_memory_size(desc) bytes of yours
    size_t memory_size;
} tween_path_desc;

// Depends on the points, as a tighter bend takes more. 0 on failure, which is reported.
TWEEN_API size_t tween_path_memory_size(const tween_path_desc *desc);

// NULL on failure, which is reported to the default world's error handler.
TWEEN_API tween_path *tween_path_create(const tween_path_desc *desc);

// A path must outlive the tweens that follow it. Does nothing with NULL.
TWEEN_API void tween_path_destroy(tween_path *path);

TWEEN_API float tween_path_length(const tween_path *path);

// The point at the fraction `t` of the length, and the unit direction there; either may be NULL.
// Outside 0..1 a closed path goes round again, and an open one goes straight on. A path of no
// length heads along x.
TWEEN_API void tween_path_sample(const tween_path *path, float t, float *point, float *direction);

// -- Making tweens -----------------------------------------------------------

typedef struct tween_world tween_world; // NULL means the static default world

// Safe to keep after the tween has ended. Zeroed means "none".
typedef struct tween_id {
    tween_world *world;
    uint64_t bits;
} tween_id;

typedef void tween_callback(tween_id tween, void *user);

typedef enum tween_loop {
    TWEEN_ONCE,
    TWEEN_RESTART,
    TWEEN_YOYO,           // odd cycles run backward in time, so the ease is mirrored
    TWEEN_YOYO_SAME_EASE, // odd cycles return with the ease applied afresh; not for timelines
    TWEEN_INCREMENT       // each cycle starts where the last one ended; not for timelines
} tween_loop;

// For bindings, whose functions need data of their own beside `user`: put this first in that data.
typedef struct tween_closure {
    void *user;      // the library sets this to the tween's `user` before each call
    bool has_setter; // if not, the setter gets `user` as usual
} tween_closure;

// Zero is the default of every option. Times are in seconds.
typedef struct tween_opts {
    float duration;
    tween_ease ease;
    tween_curve curve; // replaces `ease`
    float delay;       // once, before the first cycle; below 0, a head start or an overlap
    tween_loop loop;
    int count;        // cycles; 0 is once without `loop`, forever with it
    float loop_delay; // between cycles
    tween_id parent;  // the sequence or group to join

    bool with_previous; // in a sequence: count from the start of the step before
    bool paused;        // this and the next two are for roots
    bool keep;          // stays alive after it completes, to be played again
    bool protect;       // a tween that starts later cannot take its variables
    bool relative;      // the values given are offsets from the target's
    bool per_second;    // `duration` is a speed in units per second
    bool if_changed;    // safe to call every frame
    bool additive;      // the values given are offsets, laid over whatever else moves the target
    float stagger;      // of a group: step i starts i * stagger later
    tween_color_space color_space;

    float bounce, stiffness, damping, mass; // of a spring: see tween_spring_desc
    float frequency;                        // of a shake or punch, in swings a second
    uint32_t seed;                          // of a shake

    tween_callback *on_start, *on_update, *on_loop, *on_complete, *on_cancel;
    void (*set_float)(float value, void *user); // a setter, for a value that has no address
    void (*set)(const void *value, void *user); // the same for any type
    void (*free_user)(void *user);              // called once, last, even if the tween is refused
    void *user;                                 // passed to all of those, and tracked like a target
    tween_closure *closure;                     // passed instead of `user`, which is still tracked
    const char *name;   // shown in errors and by tween_world_visit; not copied
    tween_world *world; // a step takes its parent's
} tween_opts;

// In each macro "..." is the duration, then any named options. It packs them for the function of
// the same name plus _ex, which bindings call. A refused call returns a dead handle.
#define TWEEN_OPTS(...) TWEEN__PACK(tween_opts, .duration = __VA_ARGS__)
#define TWEEN__OPTS(...) TWEEN__PACK(tween_opts, .mass = 0, __VA_ARGS__) // any field that they lack
#define TWEEN__COUNT_OPTS(...) TWEEN__EXPAND(TWEEN__COUNT_OPTS_(__VA_ARGS__, ))
#define TWEEN__COUNT_OPTS_(count, ...) count, TWEEN__OPTS(__VA_ARGS__)
#define TWEEN__EXPAND(x) x
#ifndef __cplusplus
#define TWEEN__PACK(type, ...) (&(type){__VA_ARGS__})
#endif

// clang-format off
#define tween_to(target, to, ...)            TWEEN__TO_EX(target, to, TWEEN_OPTS(__VA_ARGS__))
#define tween_from(target, from, ...)        tween_from_ex(target, from, TWEEN_OPTS(__VA_ARGS__))
#define tween_from_to(target, from, to, ...) tween_from_to_ex(target, from, to, TWEEN_OPTS(__VA_ARGS__))
#define tween_by(target, offset, ...)        tween_by_ex(target, offset, TWEEN_OPTS(__VA_ARGS__))
#define tween_vec2(target, x, y, ...)        tween_vec2_ex(target, x, y, TWEEN_OPTS(__VA_ARGS__))
#define tween_vec3(target, x, y, z, ...)     tween_vec3_ex(target, x, y, z, TWEEN_OPTS(__VA_ARGS__))
#define tween_vec4(target, x, y, z, w, ...)  tween_vec4_ex(target, x, y, z, w, TWEEN_OPTS(__VA_ARGS__))
#define tween_int(target, to, ...)           tween_int_ex(target, to, TWEEN_OPTS(__VA_ARGS__))
#define tween_angle(radians, to, ...)        tween_angle_ex(radians, to, TWEEN_OPTS(__VA_ARGS__))
#define tween_degrees(degrees, to, ...)      tween_degrees_ex(degrees, to, TWEEN_OPTS(__VA_ARGS__))
#define tween_quat(xyzw, to, ...)            tween_quat_ex(xyzw, to, TWEEN_OPTS(__VA_ARGS__))
#define tween_color(rgba, r, g, b, a, ...)   tween_color_ex(rgba, r, g, b, a, TWEEN_OPTS(__VA_ARGS__))
#define tween_rgba8(rgba, r, g, b, a, ...)   tween_rgba8_ex(rgba, r, g, b, a, TWEEN_OPTS(__VA_ARGS__))
#define tween_value(type, target, from, to, ...) tween_value_ex(type, target, from, to, TWEEN_OPTS(__VA_ARGS__))
#define tween_spring(target, to, ...)        tween_spring_ex(target, to, TWEEN_OPTS(__VA_ARGS__))
#define tween_spring2(target, x, y, ...)     tween_spring2_ex(target, x, y, TWEEN_OPTS(__VA_ARGS__))
#define tween_spring3(target, x, y, z, ...)  tween_spring3_ex(target, x, y, z, TWEEN_OPTS(__VA_ARGS__))
#define tween_shake(target, components, strength, ...) tween_shake_ex(target, components, strength, TWEEN_OPTS(__VA_ARGS__))
#define tween_punch(target, components, offset, ...)   tween_punch_ex(target, components, offset, TWEEN_OPTS(__VA_ARGS__))
#define tween_along(target, path, ...)       tween_along_ex(target, path, TWEEN_OPTS(__VA_ARGS__))
#define tween_wait(...)                      tween_wait_ex(TWEEN_OPTS(__VA_ARGS__))
// These take no duration: "..." is the options, after the count of keys where there are keys.
#define tween_sequence(...)                  tween_sequence_ex(TWEEN__OPTS(__VA_ARGS__))
#define tween_group(...)                     tween_group_ex(TWEEN__OPTS(__VA_ARGS__))
#define tween_keys(target, keys, ...)        tween_keys_ex(target, keys, TWEEN__COUNT_OPTS(__VA_ARGS__))
#define tween_value_keys(type, target, keys, values, ...) tween_value_keys_ex(type, target, keys, values, TWEEN__COUNT_OPTS(__VA_ARGS__))
// clang-format on

// From wherever the target is when the tween starts, to a value or by an offset.
TWEEN_API tween_id tween_to_ex(float *target, float to, const tween_opts *opts);
TWEEN_API tween_id tween_by_ex(float *target, float offset, const tween_opts *opts);

// Clearing and reading all the options is a third of the cost of tween_to. So where the compiler
// can see that a call has none but the commonest, it passes those alone. This lists every other
// option that it heeds.
#define TWEEN__HAS_RARE_OPTS(o, is_set)                                                            \
    ((o)->curve.kind || (o)->loop || (o)->count || (o)->parent.bits || (o)->paused || (o)->keep || \
     (o)->protect || (o)->relative || (o)->per_second || (o)->if_changed || (o)->additive ||       \
     (o)->color_space || (o)->on_start || (o)->on_update || (o)->on_loop || (o)->on_cancel ||      \
     (o)->set_float || (o)->set || (o)->free_user || (o)->closure || (o)->name ||                  \
     is_set((o)->loop_delay) || is_set((o)->stagger))
TWEEN_API tween_id tween__to_briefly(float *target, float to, float duration, unsigned ease,
                                     float delay, tween_callback *on_complete, void *user,
                                     tween_world *world);
TWEEN_API tween_id tween__to_inline(float *target, float to, const tween_opts *opts);
#if defined(__GNUC__) && defined(__OPTIMIZE__) && defined(TWEEN__OWN_API) && !defined(TWEEN_STATIC)
#if defined(__cplusplus) && defined(__clang__) // which cannot define a function both inline and not
#define TWEEN__TO_EX tween__to_inline_cpp
#define TWEEN__INLINE inline
#else
#define TWEEN__TO_EX tween__to_inline
#define TWEEN__INLINE extern inline __attribute__((gnu_inline))
#endif
#define TWEEN__IS_SET(number) (!((number) >= 0 && (number) <= 0))
#ifdef __clang__ // gcc needs no urging, and would refuse it in a function for another processor
__attribute__((always_inline))
#endif
TWEEN__INLINE tween_id
TWEEN__TO_EX(float *target, float to, const tween_opts *opts) {
    bool rare = TWEEN__HAS_RARE_OPTS(opts, TWEEN__IS_SET);
    return __builtin_constant_p(rare) && !rare
               ? tween__to_briefly(target, to, opts->duration, (unsigned)opts->ease, opts->delay,
                                   opts->on_complete, opts->user, opts->world)
               : tween_to_ex(target, to, opts);
}
#else
#define TWEEN__TO_EX tween_to_ex
#endif

// From a given value, which is written at once unless something else has the target.
TWEEN_API tween_id tween_from_ex(float *target, float from, const tween_opts *opts);
TWEEN_API tween_id tween_from_to_ex(float *target, float from, float to, const tween_opts *opts);

// tween_to for other types. Angles and quaternions go the short way round.
TWEEN_API tween_id tween_vec2_ex(float *target, float x, float y, const tween_opts *opts);
TWEEN_API tween_id tween_vec3_ex(float *target, float x, float y, float z, const tween_opts *opts);
TWEEN_API tween_id tween_vec4_ex(float *target, float x, float y, float z, float w,
                                 const tween_opts *opts);
TWEEN_API tween_id tween_int_ex(int *target, int to, const tween_opts *opts);
TWEEN_API tween_id tween_angle_ex(float *radians, float to, const tween_opts *opts);
TWEEN_API tween_id tween_degrees_ex(float *degrees, float to, const tween_opts *opts);
TWEEN_API tween_id tween_quat_ex(float *xyzw, const float *to, const tween_opts *opts);
TWEEN_API tween_id tween_color_ex(float *rgba, float r, float g, float b, float a,
                                  const tween_opts *opts);
TWEEN_API tween_id tween_rgba8_ex(uint8_t *rgba, uint8_t r, uint8_t g, uint8_t b, uint8_t a,
                                  const tween_opts *opts);

// Any type in any mode. `from` and `to` are copied; a NULL one stands for the target's value.
TWEEN_API tween_id tween_value_ex(const tween_type *type, void *target, const void *from,
                                  const void *to, const tween_opts *opts);

// Plays keys from time 0 to the last one, or stretched to `.duration`. They are not copied.
TWEEN_API tween_id tween_keys_ex(float *target, const tween_key *keys, int count,
                                 const tween_opts *opts);
TWEEN_API tween_id tween_value_keys_ex(const tween_type *type, void *target, const tween_key *keys,
                                       const void *values, int count, const tween_opts *opts);

// A spring, whose duration is its period; it lasts until it has settled. Safe to call every
// frame: it takes over the velocity of what it replaces, and the same goal changes nothing.
TWEEN_API tween_id tween_spring_ex(float *target, float to, const tween_opts *opts);
TWEEN_API tween_id tween_spring2_ex(float *target, float x, float y, const tween_opts *opts);
TWEEN_API tween_id tween_spring3_ex(float *target, float x, float y, float z,
                                    const tween_opts *opts);

// Additive motions of 1 to 4 floats that die away, as `ease` says. A shake is smooth noise within
// `strength` either way, 15 swings a second by default. A punch swings toward `offset`, one float
// for each component, and back: 5 swings a second by default, and at least one.
TWEEN_API tween_id tween_shake_ex(float *target, int components, float strength,
                                  const tween_opts *opts);
TWEEN_API tween_id tween_punch_ex(float *target, int components, const float *offset,
                                  const tween_opts *opts);

// Moves 2 or 3 floats along a path, at constant speed unless eased.
TWEEN_API tween_id tween_along_ex(float *target, const tween_path *path, const tween_opts *opts);

// Writes nothing: a timer, a gap in a sequence or, with no duration, a call.
TWEEN_API tween_id tween_wait_ex(const tween_opts *opts);

// Timelines. Give one as `.parent` to add steps: one after another, or all together.
TWEEN_API tween_id tween_sequence_ex(const tween_opts *opts);
TWEEN_API tween_id tween_group_ex(const tween_opts *opts);

// -- Control -----------------------------------------------------------------
// All do nothing with a stale or zeroed handle. Only tween_cancel works on a step.

TWEEN_API void tween_pause(tween_id tween);
TWEEN_API void tween_resume(tween_id tween);

// Ends a tween where it is and, unless it has completed, calls on_cancel. Never touches the
// target. A cancelled step keeps its place in time.
TWEEN_API void tween_cancel(tween_id tween);

// Runs to the end now, paused or not, with callbacks. What is endless ends with its current cycle.
TWEEN_API void tween_finish(tween_id tween);

// The same as far as the end of a sequence's current step; it then plays on.
TWEEN_API void tween_finish_step(tween_id sequence);

// Back to time 0, forward, playing.
TWEEN_API void tween_restart(tween_id tween);

// Plays that way from where it is, unless it is paused or completed at that end.
TWEEN_API void tween_play_forward(tween_id tween);
TWEEN_API void tween_play_backward(tween_id tween);
TWEEN_API void tween_reverse(tween_id tween);

// Sets the values that playing forward to `time` would, with no callbacks. `time` is clamped.
TWEEN_API void tween_seek(tween_id tween, float time);

// A factor from 0 to 1e6, from this instant on.
TWEEN_API void tween_set_speed(tween_id tween, float speed);

// Gives a lone tween a new end value, of its own type, without a jump. It still arrives on time;
// a spring keeps its velocity and settles anew. Not for keys, paths, shakes, punches or clips.
TWEEN_API void tween_retarget(tween_id tween, const void *to);

// -- Queries -----------------------------------------------------------------
// All give false, 0 or NULL for a stale or zeroed handle.

TWEEN_API bool tween_equal(tween_id a, tween_id b);
TWEEN_API bool tween_is_alive(tween_id tween);

// Neither paused nor completed. A step is playing while its root is and the playhead is in it.
TWEEN_API bool tween_is_playing(tween_id tween);
TWEEN_API bool tween_is_paused(tween_id tween);

// Which way the playhead crosses it. A yoyo turns its steps round, but not itself.
TWEEN_API bool tween_is_backward(tween_id tween);

// The playhead, from 0 to tween_duration.
TWEEN_API float tween_time(tween_id tween);

// The delay, every cycle and the gaps between; INFINITY if endless.
TWEEN_API float tween_duration(tween_id tween);

// Where a step first starts on its root, after its delay: a label for tween_seek.
TWEEN_API float tween_start_time(tween_id step);

// Counts from 0.
TWEEN_API int64_t tween_cycle(tween_id tween);

// How far the current cycle has gone, after easing: the `t` for tween_path_sample.
TWEEN_API float tween_progress(tween_id tween);

TWEEN_API float tween_speed(tween_id tween);
TWEEN_API void *tween_user(tween_id tween);

// -- Worlds ------------------------------------------------------------------
// Each of these acts on the default world, and has a twin below that takes a world.

// Moves time on by `dt` seconds, from 0 to 1e8: writes every value and runs the callbacks.
TWEEN_API void tween_update(float dt);

// Live roots.
TWEEN_API int tween_count(void);

// Seconds until an update has anything to do: 0 while something moves, INFINITY if nothing will.
TWEEN_API float tween_idle_time(void);

// Does a playing root write into the object, now or later?
TWEEN_API bool tween_is_animating(const void *object, size_t size);

TWEEN_API void tween_cancel_all(void);

// Cancels whatever writes this variable.
TWEEN_API void tween_cancel_target(const void *target);

// Cancels whatever points into the object, by target or by `user`, and calls no callback whose
// `user` lies there. It is all that a destructor needs.
TWEEN_API void tween_cancel_object(const void *object, size_t size);

// Finishes every root that writes into the object.
TWEEN_API void tween_finish_object(const void *object, size_t size);

// Points targets and `user` pointers at an object's new place, after realloc or swap-remove.
// Never reads the old place; the two may overlap. A tween that is writing takes its variables from
// any that were left at the new place.
TWEEN_API void tween_move_object(const void *old, void *now, size_t size);

// Cancels everything and gives the default world's memory back. It can then be used again.
TWEEN_API void tween_shutdown(void);

typedef enum tween_error {
    TWEEN_OK,
    TWEEN_ERROR_ARGUMENT,
    TWEEN_ERROR_STATE,
    TWEEN_ERROR_FULL,
    TWEEN_ERROR_LIMIT
} tween_error;

// Gets one line for each refused call. NULL restores the default, which prints it to stderr.
typedef void tween_error_handler(tween_error error, const char *message, void *user);
TWEEN_API void tween_set_error_handler(tween_error_handler *handler, void *user);

// What an inspector shows of a tween, beside the queries.
typedef struct tween_info {
    tween_id tween, parent;
    int depth;            // 0 for a root
    float cycle_duration; // of one cycle, with the gap after it if it loops
    const char *kind; // "tween", "keys", "spring", "shake", "punch", "path", "wait", "sequence"...
    const char *name; // NULL if it has none
    const void *target;
    size_t size; // of the target, in bytes
} tween_info;

// Visits every live root, each followed by its steps. The visitor counts as a callback.
typedef void tween_visitor(const tween_info *info, void *user);
TWEEN_API void tween_visit(tween_visitor *visitor, void *user);

typedef struct tween_world_desc {
    int capacity; // 0: grows. Otherwise this many tweens, steps and timelines, and no allocation
    void *memory; // optional, with `capacity`: tween_world_memory_size(capacity) bytes of yours
    size_t memory_size;
} tween_world_desc;

// 0 if `capacity` is not from 1 to TWEEN_MAX_CAPACITY.
#define TWEEN_MAX_CAPACITY 16000000
TWEEN_API size_t tween_world_memory_size(int capacity);

// `desc` may be NULL. NULL on failure, which is reported to the default world's error handler.
TWEEN_API tween_world *tween_world_create(const tween_world_desc *desc);

// Cancels what is in it; its handles must not be used again. Does nothing with NULL.
TWEEN_API void tween_world_destroy(tween_world *world);

TWEEN_API void tween_world_update(tween_world *world, float dt);
TWEEN_API int tween_world_count(const tween_world *world);
TWEEN_API float tween_world_idle_time(const tween_world *world);
TWEEN_API bool tween_world_is_animating(const tween_world *world, const void *object, size_t size);
TWEEN_API void tween_world_cancel_all(tween_world *world);
TWEEN_API void tween_world_cancel_target(tween_world *world, const void *target);
TWEEN_API void tween_world_cancel_object(tween_world *world, const void *object, size_t size);
TWEEN_API void tween_world_finish_object(tween_world *world, const void *object, size_t size);
TWEEN_API void tween_world_move_object(tween_world *world, const void *old, void *now, size_t size);
TWEEN_API void tween_world_set_error_handler(tween_world *world, tween_error_handler *handler,
                                             void *user);
TWEEN_API void tween_world_visit(tween_world *world, tween_visitor *visitor, void *user);

#ifndef TWEEN_NO_CLIPS

// -- Rigs --------------------------------------------------------------------
// Errors in making a rig or a clip go to the default world's error handler. Neither changes once
// its clips are added, so any number of threads may then read it.

typedef struct tween_rig tween_rig;

// A bone's place in its parent: translation, rotation (x, y, z, w) and scale. A pose is an array
// of these, one for each bone, in the order that the rig was given.
typedef struct tween_transform {
    float t[3], q[4], s[3];
} tween_transform;
// clang-format off
#define TWEEN_IDENTITY {{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}}
// clang-format on

typedef struct tween_bone {
    const char *name;
    int parent; // the index of another bone, earlier or later, or -1
    tween_transform rest;
} tween_bone;

// Floats that clips move beside the bones: a light's power, a mesh's morph weights.
typedef struct tween_property {
    const char *name;
    int size;          // in floats, up to 65,535; 0 counts as 1
    const float *rest; // NULL for zeros
} tween_property;

// Everything is copied, names included. No two bones may share a name, nor two properties.
#define TWEEN_MAX_BONES 4096 // and as many properties
typedef struct tween_rig_desc {
    const tween_bone *bones;
    int bone_count;
    const tween_property *properties;
    int property_count;
    void *memory; // optional: tween_rig_memory_size(desc) bytes of yours
    size_t memory_size;
} tween_rig_desc;

// 0 and NULL on failure, which is reported.
TWEEN_API size_t tween_rig_memory_size(const tween_rig_desc *desc);
TWEEN_API tween_rig *tween_rig_create(const tween_rig_desc *desc);

// Frees its clips too. A rig must outlive its animators. Does nothing with NULL.
TWEEN_API void tween_rig_destroy(tween_rig *rig);

// The index of the bone with that name, or -1.
TWEEN_API int tween_rig_find(const tween_rig *rig, const char *name);

// For an index that is no bone's, the name is NULL and the parent -1.
TWEEN_API int tween_rig_bone_count(const tween_rig *rig);
TWEEN_API const char *tween_rig_bone_name(const tween_rig *rig, int bone);
TWEEN_API int tween_rig_parent(const tween_rig *rig, int bone);
TWEEN_API const tween_transform *tween_rig_rest(const tween_rig *rig);

// The values of a rig's properties lie end to end in one array of floats. These give its length,
// and where a property starts in it, or -1.
TWEEN_API int tween_rig_value_count(const tween_rig *rig);
TWEEN_API int tween_rig_find_property(const tween_rig *rig, const char *name);

// A mask is one float for each bone, from 0 to 1. This sets that of a bone and of all below it.
// False, with an error, if there is no such bone.
TWEEN_API bool tween_rig_mask(const tween_rig *rig, float *mask, const char *bone, float weight);

// -- Clips -------------------------------------------------------------------

typedef struct tween_clip tween_clip;

typedef enum tween_channel_kind {
    TWEEN_TRANSLATION, // 3 floats a value
    TWEEN_ROTATION,    // 4: a quaternion, of any length but 0
    TWEEN_SCALE,       // 3
    TWEEN_EULER_X,     // 1, in radians; the axes that a bone has no channel for are 0
    TWEEN_EULER_Y,
    TWEEN_EULER_Z,
    TWEEN_PROPERTY // as many as the property has
} tween_channel_kind;

// glTF's LINEAR, STEP and CUBICSPLINE. A cubic key is three values: in-tangent, value, out-tangent.
typedef enum tween_interpolation {
    TWEEN_KEYS_LINEAR,
    TWEEN_KEYS_STEP,
    TWEEN_KEYS_CUBIC
} tween_interpolation;

// TWEEN_XYZ turns about the parent's X axis first, then about its Y, then about its Z.
typedef enum tween_euler_order {
    TWEEN_XYZ,
    TWEEN_XZY,
    TWEEN_YXZ,
    TWEEN_YZX,
    TWEEN_ZXY,
    TWEEN_ZYX
} tween_euler_order;

// The keys of one part of one bone, or of one property: `count` sorted `times` with their `values`.
// Or give eased `keys` in place of `times`; their own values serve if a value is one float and
// `values` is NULL.
typedef struct tween_channel {
    const char *target; // the name of the bone or property
    tween_channel_kind kind;
    tween_interpolation interpolation;
    tween_euler_order order; // the same for all of a bone's Euler channels
    int count;
    const float *times;
    const float *values;
    const tween_key *keys;
} tween_channel;

// A named instant of a clip: a footstep, the frame of a hit.
typedef struct tween_marker {
    float time;
    const char *name;
} tween_marker;

// Everything is copied, but for what a key's curve points to.
#define TWEEN_MAX_CHANNELS 32768
typedef struct tween_clip_desc {
    const char *name;
    const tween_channel *channels;
    int channel_count;
    const tween_marker *markers; // sorted by time, from 0 to the duration
    int marker_count;
    float duration; // 0: the time of the last key or marker
    void *memory;   // optional: tween_clip_memory_size(rig, desc) bytes of yours
    size_t memory_size;
} tween_clip_desc;

// 0 and NULL on failure, which is reported: bad keys, two channels for one thing, or a name that
// the rig already has a clip for. A channel whose target the rig lacks is reported and skipped.
TWEEN_API size_t tween_clip_memory_size(const tween_rig *rig, const tween_clip_desc *desc);
TWEEN_API tween_clip *tween_rig_add_clip(tween_rig *rig, const tween_clip_desc *desc);

// A clip by name, or by the order in which they were added; NULL if there is none.
TWEEN_API tween_clip *tween_rig_clip(const tween_rig *rig, const char *name);
TWEEN_API tween_clip *tween_rig_clip_at(const tween_rig *rig, int index);
TWEEN_API int tween_rig_clip_count(const tween_rig *rig);

TWEEN_API const char *tween_clip_name(const tween_clip *clip);
TWEEN_API float tween_clip_duration(const tween_clip *clip);

// -- Poses: no world, no allocation, any thread ------------------------------
// These do nothing if a pointer that they need is NULL.

// Writes the whole pose, or all the properties' values, at `time`; NaN counts as 0. A channel holds
// its end values outside its keys, and what has no channel is at rest.
TWEEN_API void tween_clip_sample(const tween_clip *clip, float time, tween_transform *pose);
TWEEN_API void tween_clip_sample_properties(const tween_clip *clip, float time, float *values);

// Goes from pose `a` toward `b` by `weight`, clamped to 0..1, times each bone's `mask` if there is
// one. Rotations must have unit length, and go the short way. `out` may be any of the inputs.
TWEEN_API void tween_pose_blend(const tween_rig *rig, tween_transform *out,
                                const tween_transform *a, const tween_transform *b, float weight,
                                const float *mask);

// The same, but adds to `a` how `b` differs from `reference`, which is the rest pose if NULL.
TWEEN_API void tween_pose_add(const tween_rig *rig, tween_transform *out, const tween_transform *a,
                              const tween_transform *b, const tween_transform *reference,
                              float weight, const float *mask);

// Writes each bone's place in the model: 16 floats a bone, column-major.
TWEEN_API void tween_pose_matrices(const tween_rig *rig, const tween_transform *pose, float *model);

// -- Animators ---------------------------------------------------------------
// An animator plays a rig's clips for one character, in a world, whose error handler it uses.
// With a NULL animator commands are refused, and queries give 0.

typedef struct tween_animator tween_animator;

// The parts of the root bone's motion that move the character instead: any moves, and one turn.
enum {
    TWEEN_MOVE_X = 1,
    TWEEN_MOVE_Y = 2,
    TWEEN_MOVE_Z = 4,
    TWEEN_TURN_X = 8,
    TWEEN_TURN_Y = 16,
    TWEEN_TURN_Z = 32
};

typedef struct tween_animator_desc {
    const tween_rig *rig;
    int capacity;         // clips at once, with those fading out: up to 64; 0 counts as 8
    const char *root;     // the bone to take root motion from, if any
    uint32_t root_motion; // what to take; 0 counts as all three moves
    void *memory;         // optional: tween_animator_memory_size(desc) bytes of yours
    size_t memory_size;
} tween_animator_desc;

// "..." is the rig, then any named options. The animator takes its room in the world now, so that
// playing never allocates. 0 and NULL on failure, which is reported.
#define tween_animator_create(world, ...) \
    tween_animator_create_ex(world, TWEEN__PACK(tween_animator_desc, .rig = __VA_ARGS__))
TWEEN_API size_t tween_animator_memory_size(const tween_animator_desc *desc);
TWEEN_API tween_animator *tween_animator_create_ex(tween_world *world,
                                                   const tween_animator_desc *desc);

// Cancels its clips. Does nothing with NULL. One whose world has ended refuses every other command.
TWEEN_API void tween_animator_destroy(tween_animator *animator);

typedef void tween_marker_callback(tween_id tween, const char *marker, void *user);

// Zero is the default of every option. Times are in seconds.
typedef struct tween_play_opts {
    const char *clip;
    tween_loop loop; // once, restart or yoyo
    int count;       // as in tween_opts
    float speed;     // 0 counts as 1
    float start;     // how far in to begin; above 0, on_start runs before the call returns
    bool backward;   // from the clip's end, where its tween's time then counts from
    bool paused;
    bool keep;    // once completed it holds its last pose, on any layer, and its handle stays alive
    bool restart; // start afresh even if this clip is playing on this layer

    bool mix;       // join the layer's other clips instead of replacing them
    bool sync;      // keep in phase with the layer's other clips that have this
    bool additive;  // add how the clip differs from `reference` to what lies below
    int layer;      // 0 or more; higher layers cover lower ones
    float weight;   // 0 counts as 1
    float fade;     // the time to fade in, and to fade out what it replaces
    float fade_out; // the time to leave once completed, above layer 0; 0 counts as `fade`
    tween_ease fade_ease;
    const float *mask;                // a weight for each bone; not copied
    const tween_transform *reference; // a pose; not copied. NULL is the rest pose

    tween_marker_callback *on_marker;
    tween_callback *on_start, *on_update, *on_loop, *on_complete, *on_cancel; // as in tween_opts
    void (*free_user)(void *user);
    void *user;
    tween_closure *closure;
} tween_play_opts;

// "..." is the clip's name, then any named options. Returns the tween of the clip's time, to pause,
// seek, speed up, reverse or cancel like any other. If the clip is already playing on that layer it
// goes on as it was, and that tween is returned. A refused call returns a dead handle.
#define tween_animator_play(animator, ...) \
    tween_animator_play_ex(animator, TWEEN__PACK(tween_play_opts, .clip = __VA_ARGS__))
TWEEN_API tween_id tween_animator_play_ex(tween_animator *animator, const tween_play_opts *opts);

// Cancels a clip, or all if `clip` is NULL, and lets it fade out over `fade` seconds.
TWEEN_API void tween_animator_stop(tween_animator *animator, const char *clip, float fade);

// Each of these ends the fade that its clips were in, and is refused if one is not on the animator.
// The first sets a weight of 0 or more now. The second moves to it, and returns the tween that does
// so, if that takes any time. The third holds two clips at the weights 1 - `t` and `t`. A clip that
// was fading out stays after all.
TWEEN_API void tween_animator_set_weight(tween_animator *animator, const char *clip, float weight);
TWEEN_API tween_id tween_animator_fade(tween_animator *animator, const char *clip, float weight,
                                       float duration);
TWEEN_API void tween_animator_blend(tween_animator *animator, const char *from, const char *to,
                                    float t);

// A clip's tween, its weight, and the time in the clip that it shows; 0 if it is not there.
TWEEN_API tween_id tween_animator_find(const tween_animator *animator, const char *clip);
TWEEN_API float tween_animator_weight(const tween_animator *animator, const char *clip);
TWEEN_API float tween_animator_time(const tween_animator *animator, const char *clip);

// Has every update write a property's floats to `variable`, or stops that if it is NULL.
// tween_cancel_object and tween_move_object cover the binding. False, with an error, if refused.
TWEEN_API bool tween_animator_bind(tween_animator *animator, const char *property, float *variable);

// Writes the present pose, or all the properties' values. Between updates, different animators may
// be evaluated on different threads. Skipping a character that is off screen changes nothing.
TWEEN_API void tween_animator_evaluate(const tween_animator *animator, tween_transform *pose);
TWEEN_API void tween_animator_evaluate_properties(const tween_animator *animator, float *values);

// How the root has moved and turned since the last call, as seen from where the character then was.
TWEEN_API tween_transform tween_animator_take_motion(tween_animator *animator);

#endif // TWEEN_NO_CLIPS

#ifdef __cplusplus
} // extern "C"

// == C++ =====================================================================
// A compound literal does not work here, so each `.field = value` becomes an assignment. That lets
// a callback or setter be any callable: it moves to the heap, and `free_user` deletes it.

// -- Calling a callable with as many of the arguments as it takes ------------

template <int N> struct tween__arity : tween__arity<N - 1> {};
template <> struct tween__arity<0> {};

template <typename F, typename A, typename B, typename C>
auto tween__invoke(tween__arity<3>, F &f, A a, B b, C c) -> decltype(void(f(a, b, c))) {
    f(a, b, c);
}

template <typename F, typename A, typename B, typename... Rest>
auto tween__invoke(tween__arity<2>, F &f, A a, B b, Rest...) -> decltype(void(f(a, b))) {
    f(a, b);
}

template <typename F, typename A, typename... Rest>
auto tween__invoke(tween__arity<1>, F &f, A a, Rest...) -> decltype(void(f(a))) {
    f(a);
}

template <typename F, typename... Rest>
auto tween__invoke(tween__arity<0>, F &f, Rest...) -> decltype(void(f())) {
    f();
}

// An empty std::function means "none", as a null pointer does.
template <typename F> auto tween__is_set(F &f, int) -> decltype(f.operator bool()) {
    return f.operator bool();
}

template <typename F> bool tween__is_set(F *f, int) {
    return f != nullptr;
}

template <typename F> bool tween__is_set(F &, long) {
    return true;
}

// -- Keeping callables -------------------------------------------------------

// A tween's callables form a list, newest first, whose head is its closure.
struct tween__callable : tween_closure {
    tween__callable *next;
    unsigned slot;
    void (*free_user)(void *user);

    virtual ~tween__callable() { delete next; }

    static tween__callable *of(void *closure) {
        return static_cast<tween__callable *>(static_cast<tween_closure *>(closure));
    }

    // Where the closure stands in for a missing `user`, that stays our secret.
    void *own_user() const { return user == this ? nullptr : user; }

    static void release(void *closure) {
        tween__callable *head = of(closure);
        if (head->free_user) {
            head->free_user(head->own_user());
        }
        delete head;
    }
};

// Each type of callable has its own `call`, so that two setters are two variables.
template <unsigned Slot, typename F> struct tween__kept final : tween__callable {
    F function;

    explicit tween__kept(F &from) : tween__callable(), function(static_cast<F &&>(from)) {}

    static F &find(tween__callable *link) {
        return link->slot == Slot ? static_cast<tween__kept *>(link)->function : find(link->next);
    }

    template <typename A> static void call(A a, void *closure) {
        tween__invoke(tween__arity<3>(), find(of(closure)), a, of(closure)->own_user());
    }

    template <typename A, typename B> static void call(A a, B b, void *closure) {
        tween__invoke(tween__arity<3>(), find(of(closure)), a, b, of(closure)->own_user());
    }
};

// -- Options -----------------------------------------------------------------

template <typename Option, typename F> struct tween__given { F function; };

// Hides the function pointer `Field`. Assigning to it only wraps the value, for a tween__builder.
template <unsigned Slot, typename Pointer, Pointer Field> struct tween__option;
#define TWEEN__OPTION(slot, type, name) tween__option<slot, decltype(&type::name), &type::name> name

template <unsigned Slot, typename Opts, typename... A, void (*Opts::*Field)(A...)>
struct tween__option<Slot, void (*Opts::*)(A...), Field> {
    typedef void (*plain)(A...);
    static const unsigned slot = Slot;

    static plain &in(Opts &opts) { return opts.*Field; }

    tween__given<tween__option, plain> operator=(plain function) const { return {function}; }

    template <typename F>
    auto operator=(F function) const
        -> decltype(tween__invoke(tween__arity<3>(), function, A()...),
                    tween__given<tween__option, F>{static_cast<F &&>(function)}) {
        return {static_cast<F &&>(function)};
    }
};

template <typename Opts> struct tween__fields : Opts {};

template <typename Opts> struct tween__callbacks : Opts {
    TWEEN__OPTION(1, Opts, on_start);
    TWEEN__OPTION(2, Opts, on_update);
    TWEEN__OPTION(4, Opts, on_loop);
    TWEEN__OPTION(8, Opts, on_complete);
    TWEEN__OPTION(16, Opts, on_cancel);
};

#define TWEEN__SETTERS (32U | 64U)
template <> struct tween__fields<tween_opts> : tween__callbacks<tween_opts> {
    TWEEN__OPTION(32, tween_opts, set_float);
    TWEEN__OPTION(64, tween_opts, set);
};

#ifndef TWEEN_NO_CLIPS
template <> struct tween__fields<tween_play_opts> : tween__callbacks<tween_play_opts> {
    TWEEN__OPTION(128, tween_play_opts, on_marker);
};
#endif

template <typename Opts> struct tween__args : tween__fields<Opts> {
    tween__args() : tween__fields<Opts>() {}
    const Opts *pack() const { return this; }
};

// Takes the result of each assignment, and owns the callables until the options are whole. With no
// callable it compiles to nothing, and refers to neither new nor delete.
template <typename Opts> struct tween__builder {
    tween__callable *head = nullptr;
    unsigned kept = 0; // the slots that hold a callable
    void (*on_finish)(tween__builder &, tween__args<Opts> &) = nullptr;

    ~tween__builder() { delete head; }

    template <typename T> void take(Opts &, const T &) {}

    template <typename Option, typename F> void take(Opts &opts, tween__given<Option, F> &&given) {
        Option::in(opts) = nullptr;
        kept &= ~Option::slot;
        assign<Option>(opts, given.function, 0);
    }

    // Functions, and lambdas that convert to one, need no keeping.
    template <typename Option, typename F>
    auto assign(Opts &opts, F &function, int) -> decltype(void(Option::in(opts) = function)) {
        Option::in(opts) = function;
    }

    template <typename Option, typename F> void assign(Opts &opts, F &function, long) {
        keep<Option>(opts, function);
    }

    void finish(tween__args<Opts> &args) {
        if (on_finish) {
            on_finish(*this, args);
        }
    }

    template <typename Option, typename F> void keep(Opts &opts, F &function) {
        if (tween__is_set(function, 0)) {
            tween__callable *link = new tween__kept<Option::slot, F>(function);
            link->slot = Option::slot;
            link->next = head;
            head = link;
            kept |= Option::slot;
            on_finish = hand_over;
            Option::in(opts) = tween__kept<Option::slot, F>::call;
        }
    }

    // A plain callback beside a callable would be passed the closure, so it joins the list too.
    template <typename Option> void adopt(Opts &opts, const Option &) {
        if (!(kept & Option::slot)) {
            keep<Option>(opts, Option::in(opts));
        }
    }

    template <typename Args> auto adopt_marker(Args &args, int) -> decltype(void(args.on_marker)) {
        adopt(args, args.on_marker);
    }

    void adopt_marker(Opts &, long) {}

    static void hand_over(tween__builder &builder, tween__args<Opts> &args) {
        builder.adopt(args, args.on_start);
        builder.adopt(args, args.on_update);
        builder.adopt(args, args.on_loop);
        builder.adopt(args, args.on_complete);
        builder.adopt(args, args.on_cancel);
        builder.adopt_marker(args, 0);
        builder.head->has_setter = (builder.kept & TWEEN__SETTERS) != 0;
        builder.head->free_user = args.free_user;
        // One lambda may set many objects, and without a `user` they would all be one variable.
        if (builder.head->has_setter && !args.user) {
            args.user = builder.head;
        }
        args.free_user = tween__callable::release;
        args.closure = static_cast<tween_closure *>(builder.head);
        builder.head = nullptr;
    }
};

// clang-format off
#define TWEEN__SET(type, o, z, a, b, c, d, e, f, g, h, i, j, k, l, m, n, p, q, end, ...) [&] { \
    static_assert(sizeof("" #end) == 1, "too many options: call the _ex function");            \
    tween__args<type> o;                                                                       \
    tween__builder<type> z;                                                                    \
    z.take(o, o a); z.take(o, o b); z.take(o, o c); z.take(o, o d);                            \
    z.take(o, o e); z.take(o, o f); z.take(o, o g); z.take(o, o h);                            \
    z.take(o, o i); z.take(o, o j); z.take(o, o k); z.take(o, o l);                            \
    z.take(o, o m); z.take(o, o n); z.take(o, o p); z.take(o, o q);                            \
    z.finish(o);                                                                               \
    return o; }().pack()
#define TWEEN__NAME_(n) tween__o##n
#define TWEEN__NAME(n) TWEEN__NAME_(n) // a fresh name, so that nested calls do not shadow
#define TWEEN__CALL(macro, args) macro args
#define TWEEN__PACK(type, ...) TWEEN__CALL(TWEEN__SET, \
    (type, TWEEN__NAME(__COUNTER__), TWEEN__NAME(__COUNTER__), __VA_ARGS__,,,,,,,,,,,,,,,,,))
// clang-format on

#endif // __cplusplus

#endif // TWEEN_H

#if defined(TWEEN_IMPLEMENTATION) && !defined(TWEEN__IMPLEMENTED)
#define TWEEN__IMPLEMENTED

// == Configuration ===========================================================

#include <math.h>
#include <stdarg.h>
#include <string.h>

#ifndef TWEEN_NO_STDIO
#include <stdio.h>
#endif

#if defined(TWEEN_MALLOC) != defined(TWEEN_FREE)
#error "tween.h: define both TWEEN_MALLOC and TWEEN_FREE, or neither"
#elif !defined(TWEEN_MALLOC) && defined(TWEEN_MAX_TWEENS)
#define TWEEN_MALLOC(size) ((void)(size), (void *)NULL)
#define TWEEN_FREE(memory) ((void)(memory))
#elif !defined(TWEEN_MALLOC)
#include <stdlib.h>
#define TWEEN_MALLOC(size) malloc(size)
#define TWEEN_FREE(memory) free(memory)
#endif

#if TWEEN_MAX_VALUE < 16 || TWEEN_MAX_VALUE > 64
#error "tween.h: TWEEN_MAX_VALUE must be from 16 to 64"
#endif

// Debug builds and -Os get each function once, and each kernel for one instruction set.
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define TWEEN__FOR_SPEED
#endif

#if !defined(TWEEN_NO_SIMD) && defined(__GNUC__) && (defined(__clang__) || __GNUC__ >= 9) && \
    (defined(__SSE2__) || (defined(__aarch64__) && defined(__ARM_NEON)) ||                   \
     defined(__wasm_simd128__))
#define TWEEN__VECTORS
// gcc for Windows does not align its stack for AVX.
#if defined(__x86_64__) && !defined(_WIN32) && !defined(TWEEN_NO_AVX2) && defined(TWEEN__FOR_SPEED)
#define TWEEN__AVX2 __attribute__((target("avx2")))
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif
#elif !defined(TWEEN_NO_SIMD) && defined(_MSC_VER) && defined(_M_X64)
#define TWEEN__SSE2
#include <emmintrin.h>
#endif

// TWEEN__KERNEL is for wide code, which must become part of its caller to share its instruction
// set. TWEEN__HOT is for short steps on the busiest paths, and TWEEN__COLD keeps rare ones off.
#if defined(TWEEN__FOR_SPEED)
#define TWEEN__KERNEL static inline __attribute__((always_inline, unused))
#define TWEEN__COLD static __attribute__((noinline))
#elif defined(__GNUC__) && defined(__OPTIMIZE_SIZE__) // where clang would take `inline` to heart
#define TWEEN__KERNEL static __attribute__((unused))
#define TWEEN__COLD static
#elif defined(__GNUC__)
#define TWEEN__KERNEL static inline __attribute__((unused))
#define TWEEN__COLD TWEEN__KERNEL // so that gcc builds none that is never called
#elif defined(_MSC_VER)
#define TWEEN__KERNEL static __forceinline
#define TWEEN__COLD static __declspec(noinline)
#else
#define TWEEN__KERNEL static inline
#define TWEEN__COLD static
#endif
#define TWEEN__HOT TWEEN__KERNEL

// For code whose speed hardly matters: it is built for size, as is whatever it alone calls.
#ifdef TWEEN__FOR_SPEED
#define TWEEN__SMALL static __attribute__((noinline, cold))
#else
#define TWEEN__SMALL static
#endif

// Whether there is room for code that only buys speed. TWEEN__FAVOUR picks out a common case for a
// copy of some code that is built for it alone, and is false where there is no room.
#if defined(__GNUC__) && !defined(TWEEN__FOR_SPEED)
#define TWEEN__ROOMY 0
#else
#define TWEEN__ROOMY 1
#endif
#define TWEEN__FAVOUR(condition) (TWEEN__ROOMY ? (condition) : false)

#ifdef __GNUC__
#define TWEEN__PREFETCH(address) __builtin_prefetch(address)
#define TWEEN__RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define TWEEN__RARELY(condition) (condition)
#define TWEEN__PREFETCH(address) ((void)(address))
#endif

// Defines the function `name` as `name##_kernel`, built for each instruction set that may be
// chosen at run time. `result` is `return`, or nothing for void.
// clang-format off
#if defined(TWEEN__AVX2) && !defined(__AVX2__)
#define TWEEN__DISPATCH(type, result, name, parameters, arguments)                            \
    TWEEN__AVX2 static type name##_avx2 parameters { result name##_kernel arguments; }        \
    TWEEN__COLD type name##_sse2 parameters { result name##_kernel arguments; }               \
    TWEEN__HOT type name parameters {                                                         \
        result __builtin_cpu_supports("avx2") ? name##_avx2 arguments : name##_sse2 arguments; \
    }
#else
#define TWEEN__DISPATCH(type, result, name, parameters, arguments) \
    static type name parameters { result name##_kernel arguments; }
#endif
// clang-format on

// A function that only buys speed is built for the best of those sets alone, and may then not run.
#if defined(TWEEN__AVX2) && !defined(__AVX2__)
#define TWEEN__BEST TWEEN__AVX2 TWEEN__COLD
#define TWEEN__CAN_RUN_BEST __builtin_cpu_supports("avx2")
#else
#define TWEEN__BEST TWEEN__COLD
#define TWEEN__CAN_RUN_BEST TWEEN__ROOMY
#endif

// A fused multiply-add rounds once instead of twice, and so would change the bits. gcc is told for
// the whole implementation. clang cannot restore the setting on every target, so TWEEN__UNFUSED
// opens each function that adds to a product.
#if defined(__clang__)
#define TWEEN__UNFUSED _Pragma("clang fp contract(off)")
#else
#define TWEEN__UNFUSED
#if defined(__GNUC__)
#pragma GCC push_options
#pragma GCC optimize("fp-contract=off", "no-trapping-math") // the second lets it vectorise a ?:
#endif
#endif

// In a debug build, gcc can still optimise the code between these two, where an update spends its
// time. Each line there costs it several times as much to compile.
#if defined(__GNUC__) && !defined(__clang__) && !defined(__OPTIMIZE__)
#define TWEEN__BEGIN_OPTIMISED \
    _Pragma("GCC push_options") _Pragma("GCC optimize(\"O1\", \"inline\")")
#define TWEEN__END_OPTIMISED _Pragma("GCC pop_options")
#else
#define TWEEN__BEGIN_OPTIMISED
#define TWEEN__END_OPTIMISED
#endif

// == Numbers and bits ========================================================

#define TWEEN__PI 3.14159265358979323846
#define TWEEN__COUNT(array) (sizeof(array) / sizeof((array)[0]))

TWEEN__HOT uint32_t tween__bits(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

TWEEN__HOT float tween__from_bits(uint32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

// isnan() is always false under -ffast-math; the bit pattern is not.
TWEEN__HOT bool tween__is_finite(float value) {
    return (tween__bits(value) & 0x7f800000U) != 0x7f800000U;
}

static bool tween__are_finite(const float *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!tween__is_finite(values[i])) {
            return false;
        }
    }
    return true;
}

// To 0..1, and NaN to 0: as bits, the negative numbers and NaN lie above infinity.
TWEEN__HOT float tween__clamp01(float t) {
    uint32_t bits = tween__bits(t);
    return bits <= 0x3f800000U ? t : bits <= 0x7f800000U ? 1.0f : 0.0f;
}

TWEEN__HOT double tween__clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

TWEEN__HOT int tween__lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    int index = 0;
    for (int shift = 32; shift > 0; shift /= 2) {
        index += (bits << (64 - shift - index)) ? 0 : shift;
    }
    return index;
#endif
}

TWEEN__HOT int tween__highest_bit(uint64_t bits) {
#ifdef __GNUC__
    return 63 - __builtin_clzll(bits);
#else
    int index = 0;
    for (int shift = 32; shift > 0; shift /= 2) {
        index += (bits >> (index + shift)) ? shift : 0;
    }
    return index;
#endif
}

// Sizes and addresses within a block of memory are kept to multiples of 16.
#define TWEEN__ALIGN(size) (((size) + 15) / 16 * 16)

static char *tween__align(void *memory) {
    return (char *)memory + (16 - (uintptr_t)memory % 16) % 16;
}

// == Messages ================================================================

#define TWEEN__LINE 200

// Appends `format`, in which %s and %d stand for a string and an int, to the string in `line`, as
// far as it fits. A string is never itself read as a format. It is cut to 48 bytes and its control
// characters become spaces, so that a name of the user's cannot crowd out the cause or break the
// line. %S is a string of ours, which is not cut.
static void tween__append(char *line, size_t size, const char *format, va_list *arguments) {
    size_t used = strlen(line);
    for (; *format; format++) {
        char digits[12];
        const char *text = format;
        size_t length = 1;
        if (*format == '%' && *++format == 'd') {
            int number = va_arg(*arguments, int);
            unsigned rest = number < 0 ? 0U - (unsigned)number : (unsigned)number;
            char *first = digits + sizeof digits;
            do {
                *--first = (char)('0' + rest % 10);
                rest /= 10;
            } while (rest);
            if (number < 0) {
                *--first = '-';
            }
            text = first;
            length = (size_t)(digits + sizeof digits - first);
        } else if (text != format) {
            text = va_arg(*arguments, const char *);
            length = *format == 's' ? 48 : size;
        }
        for (size_t i = 0; i < length && text[i] && used + 1 < size; i++) {
            line[used++] = (char)((unsigned char)text[i] < ' ' ? ' ' : text[i]);
        }
    }
    line[used] = '\0';
}

static void tween__format(char *line, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    line[0] = '\0';
    tween__append(line, size, format, &arguments);
    va_end(arguments);
}

// == Wide floats =============================================================
// A quad is four floats. A wide is as many as the processor likes: eight where AVX2 may be
// chosen at run time, and otherwise a quad. Every operation rounds as plain float arithmetic does,
// so the width never shows in a result. Masks and integers travel as the bits of a wide.

TWEEN__BEGIN_OPTIMISED

#if defined(TWEEN__VECTORS)

typedef float tween__f4 __attribute__((vector_size(16), aligned(4), may_alias));
typedef int32_t tween__i4 __attribute__((vector_size(16), aligned(4), may_alias));
typedef tween__f4 tween__quad;

#if defined(__clang__) || __GNUC__ >= 12
#define TWEEN__RESHAPES // a shuffle may change the width
#define TWEEN__SHUFFLE(mask, a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define TWEEN__SHUFFLE(mask, a, b, ...) __builtin_shuffle(a, b, __extension__(mask){__VA_ARGS__})
#endif

// Lanes i and j of `a`, then k and l of `b`.
#define TWEEN__PICK(a, b, i, j, k, l) TWEEN__SHUFFLE(tween__i4, a, b, i, j, (k) + 4, (l) + 4)

#ifdef TWEEN__AVX2
#define TWEEN__WIDTH 8
#else
#define TWEEN__WIDTH 4
#endif

typedef float tween__floats __attribute__((vector_size(TWEEN__WIDTH * 4), aligned(4), may_alias));
typedef int32_t tween__ints __attribute__((vector_size(TWEEN__WIDTH * 4), aligned(4), may_alias));
typedef uint32_t tween__uints __attribute__((vector_size(TWEEN__WIDTH * 4), aligned(4)));

// Eight floats are passed differently with and without AVX, unless they are in a struct.
#if TWEEN__WIDTH == 8
typedef struct tween__wide {
    tween__floats v;
} tween__wide;
#define TWEEN__FLOATS(wide) (wide).v
#define TWEEN__WIDE_OF(vector) (__extension__(tween__wide){(tween__floats)(vector)})
#else
typedef tween__floats tween__wide;
#define TWEEN__FLOATS(wide) (wide)
#define TWEEN__WIDE_OF(vector) ((tween__floats)(vector))
#endif
static const tween__floats tween__zeros = {0};

// Where it lacks AVX, gcc puts a vector of 32 bytes together in memory, one number at a time, and
// so has to be given it in halves. It can inline the probe only into code that has AVX2.
#if defined(__clang__) || defined(__AVX2__)
#define TWEEN__IN_HALVES false
#elif defined(TWEEN__AVX2)
TWEEN__AVX2 static inline __attribute__((const)) int tween__probe(void) {
    return 1;
}

TWEEN__KERNEL bool tween__lacks_avx2(void) {
    int probe = tween__probe();
    return !__builtin_constant_p(probe);
}
#define TWEEN__IN_HALVES tween__lacks_avx2()
#else
#define TWEEN__IN_HALVES true
#endif

// A wide as quads, and back. Only what is under this condition knows that there may be two.
#if TWEEN__WIDTH == 8

typedef union tween__two_quads {
    tween__floats whole;
    tween__f4 half[2];
} tween__two_quads;

TWEEN__KERNEL tween__wide tween__join(tween__quad low, tween__quad high) {
    tween__two_quads two;
    if (!TWEEN__IN_HALVES) {
#ifdef TWEEN__RESHAPES
        return TWEEN__WIDE_OF(__builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7));
#else
        return TWEEN__WIDE_OF((__extension__(tween__floats){low[0], low[1], low[2], low[3], high[0],
                                                            high[1], high[2], high[3]}));
#endif
    }
    two.half[0] = low;
    two.half[1] = high;
    return TWEEN__WIDE_OF(two.whole);
}

TWEEN__KERNEL tween__quad tween__half(tween__wide a, int half) {
    tween__two_quads two;
#ifdef TWEEN__RESHAPES
    if (!TWEEN__IN_HALVES) {
        return half ? __builtin_shufflevector(a.v, a.v, 4, 5, 6, 7)
                    : __builtin_shufflevector(a.v, a.v, 0, 1, 2, 3);
    }
#endif
    two.whole = a.v;
    return half ? two.half[1] : two.half[0];
}

// Each quad of the result has lanes i, j, k and l of the same quads of `a` and `b`, from 0 to 7.
#define TWEEN__WEAVE_HALF(a, b, half, ...) \
    TWEEN__SHUFFLE(tween__i4, tween__half(a, half), tween__half(b, half), __VA_ARGS__)
#define TWEEN__IN_EIGHT(i) ((i) + (i) / 4 * 4)
#define TWEEN__WEAVE(a, b, i, j, k, l)                                            \
    (TWEEN__IN_HALVES                                                             \
         ? tween__join(TWEEN__WEAVE_HALF(a, b, 0, i, j, k, l),                    \
                       TWEEN__WEAVE_HALF(a, b, 1, i, j, k, l))                    \
         : TWEEN__WIDE_OF(TWEEN__SHUFFLE(                                         \
               tween__ints, (a).v, (b).v, TWEEN__IN_EIGHT(i), TWEEN__IN_EIGHT(j), \
               TWEEN__IN_EIGHT(k), TWEEN__IN_EIGHT(l), TWEEN__IN_EIGHT(i) + 4,    \
               TWEEN__IN_EIGHT(j) + 4, TWEEN__IN_EIGHT(k) + 4, TWEEN__IN_EIGHT(l) + 4)))

TWEEN__KERNEL tween__wide tween__splat_eight(float value) {
    tween__f4 four = {value, value, value, value};
    if (TWEEN__IN_HALVES && !__builtin_constant_p(value)) {
        return tween__join(four, four);
    }
#ifdef TWEEN__RESHAPES // or gcc fills in the lanes one by one
    return TWEEN__WIDE_OF(__builtin_shufflevector(four, four, 0, 1, 2, 3, 0, 1, 2, 3));
#else
    return TWEEN__WIDE_OF(value - tween__zeros);
#endif
}
#define TWEEN__SPLAT(value) tween__splat_eight(value)
#else
#define TWEEN__SPLAT(value) TWEEN__WIDE_OF((value)-tween__zeros)
#endif
#define TWEEN__INTS(wide) ((tween__ints)TWEEN__FLOATS(wide))
#define TWEEN__UINTS(wide) ((tween__uints)TWEEN__FLOATS(wide))

// An operation on quads is given three ways: for vector extensions, for SSE2 and for lane i in
// plain C.
#define TWEEN__LANES(type, vector, sse2, plain) return vector

#elif defined(TWEEN__SSE2)

#define TWEEN__WIDTH 4
typedef struct tween__quad {
    __m128 v;
} tween__quad, tween__wide;

#define TWEEN__PICK(a, b, i, j, k, l) \
    tween__quad_of(_mm_shuffle_ps((a).v, (b).v, _MM_SHUFFLE(l, k, j, i)))
#define TWEEN__LANES(type, vector, sse2, plain) \
    type result;                                \
    result.v = (sse2);                          \
    return result

#else

#define TWEEN__WIDTH 4
typedef union tween__quad {
    float v[4];
    uint32_t u[4];
} tween__quad, tween__wide;

#define TWEEN__PICK(a, b, i, j, k, l) tween__quad_set((a).v[i], (a).v[j], (b).v[k], (b).v[l])
#define TWEEN__LANES(type, vector, sse2, plain) \
    type result;                                \
    for (int i = 0; i < 4; i++) {               \
        result.plain;                           \
    }                                           \
    return result

#endif

// clang-format off
#ifdef TWEEN__VECTORS

// Macros, since in a debug build a call would cost many times the operation. A product passes
// through integers, which costs nothing and keeps clang from fusing it with a sum.
#define tween__quad_add(a, b)    ((a) + (b))
#define tween__quad_sub(a, b)    ((a) - (b))
#define tween__quad_mul(a, b)    ((tween__f4)(tween__i4)((a) * (b)))
#define tween__add(a, b)         TWEEN__WIDE_OF(TWEEN__FLOATS(a) + TWEEN__FLOATS(b))
#define tween__sub(a, b)         TWEEN__WIDE_OF(TWEEN__FLOATS(a) - TWEEN__FLOATS(b))
#define tween__mul(a, b)         TWEEN__WIDE_OF((tween__ints)(TWEEN__FLOATS(a) * TWEEN__FLOATS(b)))
#define tween__div(a, b)         TWEEN__WIDE_OF(TWEEN__FLOATS(a) / TWEEN__FLOATS(b))
#define tween__and(a, b)         TWEEN__WIDE_OF(TWEEN__UINTS(a) & TWEEN__UINTS(b))
#define tween__or(a, b)          TWEEN__WIDE_OF(TWEEN__UINTS(a) | TWEEN__UINTS(b))
#define tween__xor(a, b)         TWEEN__WIDE_OF(TWEEN__UINTS(a) ^ TWEEN__UINTS(b))
#define tween__int_add(a, b)     TWEEN__WIDE_OF(TWEEN__UINTS(a) + TWEEN__UINTS(b))
#define tween__int_sub(a, b)     TWEEN__WIDE_OF(TWEEN__UINTS(a) - TWEEN__UINTS(b))
#define tween__shift_left(a, n)  TWEEN__WIDE_OF(TWEEN__UINTS(a) << (n))
#define tween__shift_right(a, n) TWEEN__WIDE_OF(TWEEN__UINTS(a) >> (n))
#define tween__negative(a)       TWEEN__WIDE_OF(TWEEN__INTS(a) >> 31)
#define tween__to_int(a)         TWEEN__WIDE_OF(__builtin_convertvector(TWEEN__FLOATS(a), tween__ints))
#define tween__from_int(a)       TWEEN__WIDE_OF(__builtin_convertvector(TWEEN__INTS(a), tween__floats))
#define tween__load(from)        TWEEN__WIDE_OF(*(const tween__floats *)(const void *)(from))
#define tween__store(to, a)      ((void)(*(tween__floats *)(void *)(to) = TWEEN__FLOATS(a)))
#define tween__splat_bits(bits)  TWEEN__WIDE_OF((tween__uints)tween__zeros + (uint32_t)(bits))
#define tween__splat(value)      TWEEN__SPLAT((float)(value))

#else

#define TWEEN__ARITHMETIC(name, op)                                                       \
    TWEEN__KERNEL tween__quad tween__quad_##name(tween__quad a, tween__quad b) {          \
        TWEEN__LANES(tween__quad, , _mm_##name##_ps(a.v, b.v), v[i] = a.v[i] op b.v[i]);  \
    }                                                                                     \
    TWEEN__KERNEL tween__wide tween__##name(tween__wide a, tween__wide b) {               \
        return tween__quad_##name(a, b);                                                  \
    }
#define TWEEN__INTEGER(name, op, sse2)                                                    \
    TWEEN__KERNEL tween__wide tween__##name(tween__wide a, tween__wide b) {               \
        TWEEN__LANES(tween__wide, ,                                                       \
                     _mm_castsi128_ps(sse2(_mm_castps_si128(a.v), _mm_castps_si128(b.v))), \
                     u[i] = a.u[i] op b.u[i]);                                            \
    }
#define TWEEN__SHIFT(name, op, sse2)                                                      \
    TWEEN__KERNEL tween__wide tween__##name(tween__wide a, int bits) {                    \
        TWEEN__LANES(tween__wide, , _mm_castsi128_ps(sse2(_mm_castps_si128(a.v), bits)),  \
                     u[i] = a.u[i] op bits);                                              \
    }

TWEEN__ARITHMETIC(add, +)
TWEEN__ARITHMETIC(sub, -)
TWEEN__ARITHMETIC(mul, *)
TWEEN__ARITHMETIC(div, /)
TWEEN__INTEGER(and, &, _mm_and_si128)
TWEEN__INTEGER(or, |, _mm_or_si128)
TWEEN__INTEGER(xor, ^, _mm_xor_si128)
TWEEN__INTEGER(int_add, +, _mm_add_epi32)
TWEEN__INTEGER(int_sub, -, _mm_sub_epi32)
TWEEN__SHIFT(shift_left, <<, _mm_slli_epi32)
TWEEN__SHIFT(shift_right, >>, _mm_srli_epi32)
// clang-format on

// All ones where the sign bit is set.
TWEEN__KERNEL tween__wide tween__negative(tween__wide a) {
    TWEEN__LANES(tween__wide, , _mm_castsi128_ps(_mm_srai_epi32(_mm_castps_si128(a.v), 31)),
                 u[i] = 0U - (a.u[i] >> 31));
}

// Toward zero. The floats must fit.
TWEEN__KERNEL tween__wide tween__to_int(tween__wide a) {
    TWEEN__LANES(tween__wide, , _mm_castsi128_ps(_mm_cvttps_epi32(a.v)),
                 u[i] = (uint32_t)(int32_t)a.v[i]);
}

TWEEN__KERNEL tween__wide tween__from_int(tween__wide a) {
    TWEEN__LANES(tween__wide, , _mm_cvtepi32_ps(_mm_castps_si128(a.v)),
                 v[i] = (float)(int32_t)a.u[i]);
}

TWEEN__KERNEL tween__wide tween__load(const void *from) {
    tween__wide result;
    memcpy(&result, from, sizeof result);
    return result;
}

TWEEN__KERNEL void tween__store(void *to, tween__wide a) {
    memcpy(to, &a, sizeof a);
}

TWEEN__KERNEL tween__wide tween__splat_bits(uint32_t bits) {
    TWEEN__LANES(tween__wide, , _mm_castsi128_ps(_mm_set1_epi32((int)bits)), u[i] = bits);
}

TWEEN__KERNEL tween__wide tween__splat(float value) {
    TWEEN__LANES(tween__wide, , _mm_set1_ps(value), v[i] = value);
}

#endif

TWEEN__KERNEL tween__quad tween__quad_load(const float *from) {
    TWEEN__LANES(tween__quad, *(const tween__f4 *)from, _mm_loadu_ps(from), v[i] = from[i]);
}

TWEEN__KERNEL tween__quad tween__quad_set(float x, float y, float z, float w) {
    TWEEN__LANES(tween__quad, (__extension__(tween__f4){x, y, z, w}), _mm_setr_ps(x, y, z, w),
                 v[i] = i == 0   ? x
                        : i == 1 ? y
                        : i == 2 ? z
                                 : w);
}

TWEEN__KERNEL tween__quad tween__quad_splat(float value) {
    return tween__quad_set(value, value, value, value);
}

#ifdef TWEEN__SSE2
TWEEN__KERNEL tween__quad tween__quad_of(__m128 v) {
    TWEEN__LANES(tween__quad, , v, );
}
#endif

// Stores the first `count` floats.
TWEEN__KERNEL void tween__quad_store(void *to, tween__quad a, int count) {
    float floats[4];
    memcpy(floats, &a, sizeof floats);
    memcpy(to, &a, (size_t)(count == 3 ? 2 : count) * sizeof(float));
    if (count == 3) { // in one piece, gcc would take it through the stack
        memcpy((char *)to + 2 * sizeof(float), floats + 2, sizeof(float));
    }
}

TWEEN__KERNEL float tween__first(tween__wide a) {
    float first;
    memcpy(&first, &a, sizeof first);
    return first;
}

// `yes` where the sign bit is set, and otherwise `no`. gcc splits a compare into scalars where it
// lacks AVX, so this is for TWEEN__BEST code; the rest has tween__select.
TWEEN__KERNEL tween__wide tween__by_sign(tween__wide sign, tween__wide yes, tween__wide no) {
#ifdef TWEEN__VECTORS
    tween__ints mask = TWEEN__INTS(sign) < 0;
    return TWEEN__WIDE_OF((TWEEN__INTS(yes) & mask) | (TWEEN__INTS(no) & ~mask));
#else
    return tween__xor(no, tween__and(tween__negative(sign), tween__xor(yes, no)));
#endif
}

// `now` less each of four doubles.
TWEEN__KERNEL tween__quad tween__quad_since(const double *starts, double now) {
#ifdef TWEEN__VECTORS
    typedef double doubles __attribute__((vector_size(32), aligned(8), may_alias));
    typedef double pair __attribute__((vector_size(16)));
    doubles nows = {now, now, now, now};
    if (TWEEN__IN_HALVES) {
        const pair pairs[2] = {{now, now}, {now, now}};
        nows = *(const doubles *)pairs;
    }
#endif
    TWEEN__LANES(
        tween__quad, __builtin_convertvector(nows - *(const doubles *)starts, tween__f4),
        _mm_movelh_ps(_mm_cvtpd_ps(_mm_sub_pd(_mm_set1_pd(now), _mm_loadu_pd(starts))),
                      _mm_cvtpd_ps(_mm_sub_pd(_mm_set1_pd(now), _mm_loadu_pd(starts + 2)))),
        v[i] = (float)(now - starts[i]));
}

TWEEN__KERNEL tween__quad tween__quad_sqrt(tween__quad a) {
#if defined(TWEEN__VECTORS) && defined(__SSE2__)
#define TWEEN__SQRT(v) __builtin_ia32_sqrtps(v)
#elif defined(TWEEN__VECTORS) && defined(__aarch64__)
#define TWEEN__SQRT(v) (tween__f4) vsqrtq_f32((float32x4_t)(v))
#else
#define TWEEN__SQRT(v) __builtin_wasm_sqrt_f32x4(v)
#endif
    TWEEN__LANES(tween__quad, TWEEN__SQRT(a), _mm_sqrt_ps(a.v), v[i] = sqrtf(a.v[i]));
#undef TWEEN__SQRT
}

#if TWEEN__WIDTH == 8

TWEEN__KERNEL tween__wide tween__since(const double *starts, double now) {
    return tween__join(tween__quad_since(starts, now), tween__quad_since(starts + 4, now));
}

// Transposes the four rows of each half.
TWEEN__KERNEL void tween__transpose(tween__wide rows[4]) {
    tween__wide a = TWEEN__WEAVE(rows[0], rows[1], 0, 4, 1, 5);
    tween__wide b = TWEEN__WEAVE(rows[0], rows[1], 2, 6, 3, 7);
    tween__wide c = TWEEN__WEAVE(rows[2], rows[3], 0, 4, 1, 5);
    tween__wide d = TWEEN__WEAVE(rows[2], rows[3], 2, 6, 3, 7);
    rows[0] = TWEEN__WEAVE(a, c, 0, 1, 4, 5);
    rows[1] = TWEEN__WEAVE(a, c, 2, 3, 6, 7);
    rows[2] = TWEEN__WEAVE(b, d, 0, 1, 4, 5);
    rows[3] = TWEEN__WEAVE(b, d, 2, 3, 6, 7);
}

#else

TWEEN__KERNEL tween__wide tween__join(tween__quad low, tween__quad high) {
    (void)high;
    return low;
}

TWEEN__KERNEL tween__quad tween__half(tween__wide a, int half) {
    (void)half;
    return a;
}

#define tween__since tween__quad_since

TWEEN__KERNEL void tween__transpose(tween__wide rows[4]) {
    tween__quad r0 = tween__half(rows[0], 0), r1 = tween__half(rows[1], 0);
    tween__quad r2 = tween__half(rows[2], 0), r3 = tween__half(rows[3], 0);
    tween__quad a = TWEEN__PICK(r0, r1, 0, 1, 0, 1), b = TWEEN__PICK(r0, r1, 2, 3, 2, 3);
    tween__quad c = TWEEN__PICK(r2, r3, 0, 1, 0, 1), d = TWEEN__PICK(r2, r3, 2, 3, 2, 3);
    rows[0] = tween__join(TWEEN__PICK(a, c, 0, 2, 0, 2), a);
    rows[1] = tween__join(TWEEN__PICK(a, c, 1, 3, 1, 3), a);
    rows[2] = tween__join(TWEEN__PICK(b, d, 0, 2, 0, 2), a);
    rows[3] = tween__join(TWEEN__PICK(b, d, 1, 3, 1, 3), a);
}

#endif

// Lane i's quad lies at `base` plus offsets[i] bytes; gives their x, y, z and w as four wides.
TWEEN__KERNEL void tween__gather(tween__wide out[4], const void *base, const uint32_t *offsets) {
#define TWEEN__ROW(i) \
    tween__quad_load((const float *)(const void *)((const char *)base + offsets[i]))
    out[0] = tween__join(TWEEN__ROW(0), TWEEN__ROW(TWEEN__WIDTH - 4));
    out[1] = tween__join(TWEEN__ROW(1), TWEEN__ROW(TWEEN__WIDTH - 3));
    out[2] = tween__join(TWEEN__ROW(2), TWEEN__ROW(TWEEN__WIDTH - 2));
    out[3] = tween__join(TWEEN__ROW(3), TWEEN__ROW(TWEEN__WIDTH - 1));
#undef TWEEN__ROW
    tween__transpose(out);
}

// Is any sign bit set?
TWEEN__KERNEL bool tween__any(tween__wide a) {
#if defined(TWEEN__VECTORS) && defined(__SSE2__)
    return __builtin_ia32_movmskps(
        (tween__f4)((tween__i4)tween__half(a, 0) | (tween__i4)tween__half(a, 1)));
#else
    uint32_t bits[4];
    tween__store(bits, a);
    return (bits[0] | bits[1] | bits[2] | bits[3]) >> 31;
#endif
}

// The sign bit of each lane, the first one's lowest.
TWEEN__KERNEL uint32_t tween__signs(tween__wide a) {
    uint32_t signs = 0;
#if defined(TWEEN__VECTORS) && defined(__SSE2__)
    signs |= (uint32_t)__builtin_ia32_movmskps(tween__half(a, 0));
    signs |= (uint32_t)__builtin_ia32_movmskps(tween__half(a, 1)) << (TWEEN__WIDTH - 4);
#else
    uint32_t bits[4];
    tween__store(bits, a);
    for (int i = 0; i < 4; i++) {
        signs |= bits[i] >> 31 << i;
    }
#endif
    return signs;
}

// The low 32 bits of each product. SSE2 has no instruction for it.
TWEEN__KERNEL tween__wide tween__int_mul(tween__wide a, tween__wide b) {
#ifdef TWEEN__VECTORS
    return TWEEN__WIDE_OF(TWEEN__UINTS(a) * TWEEN__UINTS(b));
#else
    uint32_t products[4], factors[4];
    tween__store(products, a);
    tween__store(factors, b);
    for (int i = 0; i < 4; i++) {
        products[i] *= factors[i];
    }
    return tween__load(products);
#endif
}

// Under -ffast-math, a compiler divides wides by an estimate, and then not even 3 / 3 is 1.
TWEEN__KERNEL tween__wide tween__exact_div(tween__wide a, tween__wide b) {
#ifdef __FAST_MATH__
    float quotients[TWEEN__WIDTH], divisors[TWEEN__WIDTH];
    tween__store(quotients, a);
    tween__store(divisors, b);
    for (int i = 0; i < TWEEN__WIDTH; i++) {
        volatile float quotient = quotients[i] / divisors[i];
        quotients[i] = quotient;
    }
    return tween__load(quotients);
#else
    return tween__div(a, b);
#endif
}

// From here on, all is written once over the operations above. gcc would split a compare into
// scalars where it lacks AVX, but not the sign of a difference. tween__horner is one step of
// Horner's rule.

// clang-format off
#define tween__less(a, b)           tween__negative(tween__sub(a, b))
#define tween__unless(mask, a)      tween__and(tween__xor(mask, tween__splat_bits(0xffffffffU)), a)
#define tween__sign(a)              tween__and(a, tween__splat_bits(0x80000000U))
#define tween__abs(a)               tween__and(a, tween__splat_bits(0x7fffffffU))
#define tween__one_minus(a)         tween__sub(tween__splat(1), a)
#define tween__scale(a, factor)     tween__mul(a, tween__splat(factor))
#define tween__mul_add(a, b, c)     tween__add(tween__mul(a, b), c) // rounded twice
#define tween__horner(sum, x, term) tween__mul_add(sum, x, tween__splat(term))
// clang-format on

TWEEN__KERNEL tween__wide tween__select(tween__wide mask, tween__wide yes, tween__wide no) {
    return tween__xor(no, tween__and(mask, tween__xor(yes, no)));
}

TWEEN__KERNEL tween__wide tween__min(tween__wide a, tween__wide b) {
    return tween__select(tween__less(a, b), a, b);
}

TWEEN__KERNEL tween__wide tween__max(tween__wide a, tween__wide b) {
    return tween__select(tween__less(a, b), b, a);
}

TWEEN__KERNEL tween__wide tween__sqrt(tween__wide a) {
    return tween__join(tween__quad_sqrt(tween__half(a, 0)), tween__quad_sqrt(tween__half(a, 1)));
}

TWEEN__KERNEL tween__wide tween__positive_part(tween__wide a) {
    return tween__unless(tween__negative(a), a);
}

TWEEN__KERNEL tween__wide tween__saturate(tween__wide a) {
    return tween__min(tween__positive_part(a), tween__splat(1));
}

// Opens a short loop over lanes, which the compiler might leave rolled and so in memory.
#if defined(TWEEN__VECTORS) && defined(__clang__)
#define TWEEN__UNROLL _Pragma("clang loop unroll(full)")
#elif defined(TWEEN__VECTORS)
#define TWEEN__UNROLL _Pragma("GCC unroll 16")
#else
#define TWEEN__UNROLL
#endif

// TWEEN__PICK within each quad of two wides.
#if TWEEN__WIDTH == 8
#define TWEEN__PICK_EACH(out, a, b, i, j, k, l) ((out) = TWEEN__WEAVE(a, b, i, j, (k) + 4, (l) + 4))
#else
#define TWEEN__PICK_EACH(out, a, b, i, j, k, l)                                         \
    ((out) = tween__join(TWEEN__PICK(tween__half(a, 0), tween__half(b, 0), i, j, k, l), \
                         tween__half(a, 0)))
#endif

// Fills each quad of a wide with one of its own lanes.
TWEEN__KERNEL tween__wide tween__spread(tween__wide a, int lane) {
    if (lane == 0) {
        TWEEN__PICK_EACH(a, a, a, 0, 0, 0, 0);
    } else if (lane == 1) {
        TWEEN__PICK_EACH(a, a, a, 1, 1, 1, 1);
    } else if (lane == 2) {
        TWEEN__PICK_EACH(a, a, a, 2, 2, 2, 2);
    } else {
        TWEEN__PICK_EACH(a, a, a, 3, 3, 3, 3);
    }
    return a;
}

// Within each quad, the sums of the neighbouring pairs of `a`, then of `b`.
TWEEN__KERNEL tween__wide tween__add_pairs(tween__wide a, tween__wide b) {
    tween__wide even, odd;
    TWEEN__PICK_EACH(even, a, b, 0, 2, 0, 2);
    TWEEN__PICK_EACH(odd, a, b, 1, 3, 1, 3);
    return tween__add(even, odd);
}

// A wide with the same quad in each half.
TWEEN__KERNEL tween__wide tween__load_twice(const float *from) {
    tween__quad quad = tween__quad_load(from);
    return tween__join(quad, quad);
}

// The low halves of two wides as one, or the high ones.
TWEEN__KERNEL tween__wide tween__halves(tween__wide a, tween__wide b, int half) {
#if TWEEN__WIDTH == 8
    if (TWEEN__IN_HALVES) {
        return tween__join(tween__half(a, half), tween__half(b, half));
    }
    a.v = half ? TWEEN__SHUFFLE(tween__ints, a.v, b.v, 4, 5, 6, 7, 12, 13, 14, 15)
               : TWEEN__SHUFFLE(tween__ints, a.v, b.v, 0, 1, 2, 3, 8, 9, 10, 11);
#else
    (void)b, (void)half;
#endif
    return a;
}

// == Maths ===================================================================
// The C library's sin, exp and pow differ in their last bits from one system to the next, so we
// have our own, good to about 2e-7. Its sqrt, floor, fabs and fmod are exact everywhere.

#define TWEEN__LOG2_E 1.44269504f

// sin(x * pi / 2) for x from -1 to 1, in a form that is exact at 0 and at both ends.
TWEEN__KERNEL tween__wide tween__sin_quarter(tween__wide x) {
    tween__wide square = tween__mul(x, x);
    tween__wide sum = tween__horner(tween__splat(-0.000149966011f), square, 0.00452055196f);
    sum = tween__horner(tween__horner(sum, square, -0.0751669123f), square, 0.5707963f);
    return tween__mul_add(tween__mul(x, tween__one_minus(square)), sum, x);
}

// The same angle, from -2 to 2 quarter turns. `half` is 0.5 with the sign of `turns`, whose size
// must be below 2^31.
TWEEN__KERNEL tween__wide tween__wrap_turns(tween__wide turns, tween__wide half) {
    return tween__scale(tween__sub(turns, tween__from_int(tween__to_int(tween__add(turns, half)))),
                        4);
}

TWEEN__KERNEL tween__wide tween__quarters(tween__wide turns) {
    return tween__wrap_turns(turns, tween__or(tween__splat(0.5f), tween__sign(turns)));
}

// For turns from 0, give or take rounding, to 2^31.
TWEEN__KERNEL tween__wide tween__cos_forward(tween__wide turns) {
    return tween__sin_quarter(
        tween__one_minus(tween__abs(tween__wrap_turns(turns, tween__splat(0.5f)))));
}

TWEEN__KERNEL tween__wide tween__cos_turns(tween__wide turns) {
    return tween__cos_forward(tween__abs(turns));
}

TWEEN__KERNEL tween__wide tween__sin_turns(tween__wide turns) {
    tween__wide angle = tween__quarters(turns), size = tween__abs(angle);
    size = tween__min(size, tween__sub(tween__splat(2), size));
    return tween__sin_quarter(tween__xor(size, tween__sign(angle)));
}

// For x from -125 to 127. Exact at the integers.
TWEEN__KERNEL tween__wide tween__exp2(tween__wide x) {
    tween__wide biased = tween__to_int(tween__add(x, tween__splat(127.5f)));
    tween__wide rest =
        tween__sub(x, tween__from_int(tween__int_sub(biased, tween__splat_bits(127))));
    tween__wide sum = tween__horner(tween__splat(0.00133813025f), rest, 0.00966636852f);
    sum = tween__horner(tween__horner(sum, rest, 0.0555038101f), rest, 0.24022349f);
    sum = tween__horner(tween__horner(sum, rest, 0.693147181f), rest, 1);
    return tween__mul(sum, tween__shift_left(biased, 23));
}

// 2^-x for any x of 0 or more. It stops at 2^-60, short of the denormals, which are slow.
TWEEN__KERNEL tween__wide tween__decay(tween__wide x) {
    return tween__exp2(tween__scale(tween__min(x, tween__splat(60)), -1));
}

// For x above 0. Splits off the exponent that leaves the rest nearest to 1.
TWEEN__KERNEL tween__wide tween__log2(tween__wide x) {
    tween__wide biased = tween__shift_right(tween__int_add(x, tween__splat_bits(0x004afb0dU)), 23);
    tween__wide exponent = tween__int_sub(biased, tween__splat_bits(127));
    tween__wide rest = tween__int_sub(x, tween__shift_left(exponent, 23));
    tween__wide ratio =
        tween__div(tween__sub(rest, tween__splat(1)), tween__add(rest, tween__splat(1)));
    tween__wide square = tween__mul(ratio, ratio);
    tween__wide sum = tween__horner(tween__splat(0.595800482f), square, 0.961588045f);
    return tween__mul_add(tween__horner(sum, square, 2.88539042f), ratio,
                          tween__from_int(exponent));
}

// |x| to a power, for results from 2^-125 to 2^127; others stop there.
TWEEN__KERNEL tween__wide tween__power(tween__wide x, float power) {
    tween__wide exponent = tween__scale(tween__log2(tween__abs(x)), power);
    return tween__exp2(tween__min(tween__max(exponent, tween__splat(-125)), tween__splat(127)));
}

// The angle of (x, y), from -0.5 to 0.5 turns. Three halvings leave little for the series to do.
static double tween__atan2_turns(double y, double x) {
    TWEEN__UNFUSED
    double along = fabs(x), square, ratio, turns;
    if (y == 0) {
        return x < 0 ? 0.5 : 0;
    }
    for (int i = 0; i < 3; i++) {
        along += sqrt(along * along + y * y);
    }
    ratio = y / along;
    square = ratio * ratio;
    turns = 1 - square * (1.0 / 3 - square * (0.2 - square * (1.0 / 7 - square / 9)));
    turns *= ratio * (4 / TWEEN__PI);
    return x >= 0 ? turns : y < 0 ? -0.5 - turns : 0.5 - turns;
}

// An oscillator has the closed form  x = x0 * even + (v0 + drag * x0) * odd,  where even and odd
// are a decaying cos and sin / rate or, if it is overdamped, cosh and sinh / rate.
typedef struct tween__oscillator {
    float decay;     // of its slowest part, a second
    float rate;      // radians a second; negated if overdamped
    float drag;      // damping over twice the mass
    float stiffness; // over the mass
} tween__oscillator;

// After this many times 1 / decay, it is within 1e-4 of its amplitude, and as slow.
#define TWEEN__SETTLED 11.8f

static tween__oscillator tween__make_oscillator(double frequency, double damping_ratio) {
    TWEEN__UNFUSED
    tween__oscillator spring;
    double drag = frequency * damping_ratio, excess = damping_ratio * damping_ratio - 1;
    // A rate that is merely tiny stands in for critical damping, which then needs no case.
    double rate = frequency * sqrt(fabs(excess) + 1e-10);
    spring.decay = (float)(excess > 0 ? frequency * frequency / (drag + rate) : drag);
    spring.rate = (float)(excess > 0 ? -rate : rate);
    spring.drag = (float)drag;
    spring.stiffness = (float)(frequency * frequency);
    return spring;
}

static double tween__damping_ratio(float bounce) {
    return bounce < 0 ? 1 / (1 + (double)bounce) : 1 - (double)bounce;
}

TWEEN__KERNEL void tween__overdamp(tween__wide rate, tween__wide time, tween__wide *even,
                                   tween__wide *odd) {
    tween__wide over = tween__negative(rate),
                z = tween__mul(tween__scale(tween__abs(rate), 2), time);
    tween__wide fast = tween__decay(tween__scale(z, TWEEN__LOG2_E));
    tween__wide direct = tween__div(tween__one_minus(fast), tween__scale(rate, -2));
    // 1 - fast cancels near critical damping, where its series does not.
    tween__wide series = tween__horner(tween__splat(-1.0f / 24), z, 1.0f / 6);
    series = tween__mul(time, tween__horner(tween__horner(series, z, -0.5f), z, 1));
    *odd = tween__select(over, tween__select(tween__less(z, tween__splat(0.1f)), series, direct),
                         *odd);
    *even = tween__select(over, tween__horner(fast, tween__splat(0.5f), 0.5f), *even);
}

TWEEN__KERNEL void tween__oscillate(tween__wide decay, tween__wide rate, tween__wide time,
                                    tween__wide *even, tween__wide *odd) {
    tween__wide envelope = tween__decay(tween__scale(tween__mul(decay, time), TWEEN__LOG2_E));
    tween__wide turns = tween__scale(tween__mul(tween__abs(rate), time), (float)(0.5 / TWEEN__PI));
    turns = tween__min(turns, tween__splat(1e9f));
    *even = tween__cos_turns(turns);
    *odd = tween__div(tween__sin_turns(turns), rate);
    if (tween__any(rate)) {
        tween__overdamp(rate, time, even, odd);
    }
    *even = tween__mul(*even, envelope);
    *odd = tween__mul(*odd, envelope);
}

// Moves an offset from rest, and its velocity, on by `time`.
TWEEN__KERNEL void tween__swing_kernel(const tween__oscillator *spring, float time, float *offset,
                                       float *velocity) {
    TWEEN__UNFUSED
    tween__wide even, odd;
    float x = *offset, v = *velocity;
    tween__oscillate(tween__splat(spring->decay), tween__splat(spring->rate), tween__splat(time),
                     &even, &odd);
    *offset = x * tween__first(even) + (v + spring->drag * x) * tween__first(odd);
    *velocity =
        v * tween__first(even) - (spring->drag * v + spring->stiffness * x) * tween__first(odd);
}
TWEEN__DISPATCH(void, , tween__swing,
                (const tween__oscillator *spring, float time, float *offset, float *velocity),
                (spring, time, offset, velocity))

// == Eases ===================================================================
// Each family is written once, as its "in" shape. "Out" mirrors it; "in-out" does both at twice
// the speed. The formulas are Robert Penner's, with the constants of easings.net.

enum {
    TWEEN__STRAIGHT,
    TWEEN__SINE,
    TWEEN__QUAD,
    TWEEN__CUBIC,
    TWEEN__QUART,
    TWEEN__QUINT,
    TWEEN__EXPO,
    TWEEN__CIRC,
    TWEEN__BACK,
    TWEEN__ELASTIC,
    TWEEN__BOUNCE,
    TWEEN__FAMILIES
};
enum { TWEEN__IN, TWEEN__OUT, TWEEN__IN_OUT };

TWEEN__KERNEL unsigned tween__ease_family(unsigned ease) {
    return (ease + 2) / 3;
}

TWEEN__KERNEL unsigned tween__ease_mode(unsigned ease) {
    return ease ? (ease + 2) % 3 : 0;
}

// Penner's starts at 2^-10. Fading that out along the way removes the jump.
TWEEN__KERNEL tween__wide tween__expo(tween__wide t) {
    tween__wide left = tween__one_minus(t);
    return tween__sub(tween__exp2(tween__scale(left, -10)), tween__scale(left, 1.0f / 1024));
}

TWEEN__KERNEL tween__wide tween__back(tween__wide t, tween__wide overshoot) {
    return tween__mul(tween__mul(t, t), tween__sub(t, tween__mul(overshoot, tween__one_minus(t))));
}

TWEEN__KERNEL tween__wide tween__arch(tween__wide x, float middle, float height) {
    tween__wide off = tween__sub(x, tween__splat(middle));
    return tween__positive_part(tween__sub(tween__splat(height), tween__mul(off, off)));
}

TWEEN__KERNEL tween__wide tween__bounce(tween__wide t) {
    tween__wide x = tween__scale(t, 2.75f);
    return tween__add(tween__add(tween__arch(x, 0.125f, 0.015625f), tween__arch(x, 0.5f, 0.0625f)),
                      tween__add(tween__arch(x, 1.25f, 0.25f), tween__arch(x, 2.75f, 1)));
}

// Exact, for two that are within a factor of 2. gcc would build those of a select afresh each time.
TWEEN__KERNEL tween__wide tween__either_number(tween__wide mask, float yes, float no) {
    return tween__add(tween__splat(no), tween__and(mask, tween__splat(yes - no)));
}

// `twice` masks the lanes that are in-out, for which two families have other constants.
TWEEN__KERNEL tween__wide tween__ease_in(unsigned family, tween__wide t, tween__wide twice) {
    switch (family) {
    case TWEEN__SINE:
        return tween__one_minus(tween__sin_quarter(tween__one_minus(t)));
    case TWEEN__QUAD:
        return tween__mul(t, t);
    case TWEEN__CUBIC:
        return tween__mul(tween__mul(t, t), t);
    case TWEEN__QUART:
        return tween__mul(tween__mul(t, t), tween__mul(t, t));
    case TWEEN__QUINT:
        return tween__mul(tween__mul(tween__mul(t, t), t), tween__mul(t, t));
    case TWEEN__EXPO:
        return tween__expo(t);
    case TWEEN__CIRC:
        t = tween__mul(tween__one_minus(t), tween__add(t, tween__splat(1)));
        return tween__one_minus(tween__sqrt(tween__abs(t)));
    case TWEEN__BACK:
        return tween__back(t, tween__either_number(twice, 2.5949095f, 1.70158f));
    case TWEEN__ELASTIC:
        twice = tween__either_number(twice, 1 / 0.45f, 1 / 0.3f);
        return tween__mul(tween__expo(t),
                          tween__cos_forward(tween__mul(tween__one_minus(t), twice)));
    case TWEEN__BOUNCE:
        return tween__bounce(t);
    default:
        return t;
    }
}

// An ease is the "in" shape between two folds. This one gives the argument for that shape...
TWEEN__KERNEL tween__wide tween__fold(unsigned mode, tween__wide t) {
    if (mode == TWEEN__IN_OUT) {
        return tween__one_minus(tween__abs(tween__one_minus(tween__add(t, t))));
    }
    return mode == TWEEN__OUT ? tween__one_minus(t) : t;
}

// ...and this one turns its result into progress.
TWEEN__KERNEL tween__wide tween__unfold(unsigned mode, tween__wide t, tween__wide shape) {
    if (mode == TWEEN__IN_OUT) {
        tween__wide half = tween__splat(0.5f), rest = tween__mul(tween__one_minus(shape), half);
        return tween__add(half, tween__xor(rest, tween__sign(tween__sub(t, half))));
    }
    return mode == TWEEN__OUT ? tween__one_minus(shape) : shape;
}

// The mask for tween__ease_in, where all lanes have one mode.
TWEEN__KERNEL tween__wide tween__twice_in(unsigned mode) {
    return tween__negative(tween__splat(mode == TWEEN__IN_OUT ? -1 : 1));
}

TWEEN__KERNEL tween__wide tween__ease_wide(unsigned family, unsigned mode, tween__wide t) {
    return tween__unfold(mode, t,
                         tween__ease_in(family, tween__fold(mode, t), tween__twice_in(mode)));
}

// -- Lanes that each have their own ------------------------------------------
// Such a lane has a byte whose bits choose among the results of all modes and all shapes.

enum {
    TWEEN__OUT_BIT,
    TWEEN__IN_OUT_BIT,
    TWEEN__PLACE_BIT,
    TWEEN__BOUNCE_BIT = 5,
    TWEEN__SINE_BIT,
    TWEEN__EXPO_BIT
};

// Three bits give the place of a cheap shape. The dear ones are only worked out if a lane has them.
TWEEN__HOT uint32_t tween__ease_bits(unsigned ease) {
#define TWEEN__MODES(place)                                                \
    (place) << TWEEN__PLACE_BIT, (place) << TWEEN__PLACE_BIT | TWEEN__OUT, \
        (place) << TWEEN__PLACE_BIT | TWEEN__IN_OUT
    static const uint8_t bits[TWEEN_EASE_COUNT] = {0,
                                                   TWEEN__MODES(16),
                                                   TWEEN__MODES(1),
                                                   TWEEN__MODES(2),
                                                   TWEEN__MODES(3),
                                                   TWEEN__MODES(4),
                                                   TWEEN__MODES(32),
                                                   TWEEN__MODES(17),
                                                   TWEEN__MODES(5),
                                                   TWEEN__MODES(33),
                                                   TWEEN__MODES(8)};
#undef TWEEN__MODES
    return bits[ease];
}

// 0 for a cheap shape.
TWEEN__HOT uint32_t tween__dearness(uint32_t bits) {
    return bits >> TWEEN__BOUNCE_BIT;
}

// As a sign. The byte is at the top of each lane.
TWEEN__KERNEL tween__wide tween__ease_bit(tween__wide bits, int bit) {
    return tween__shift_left(bits, 7 - bit);
}

TWEEN__KERNEL tween__wide tween__by_mode(tween__wide bits, tween__wide in, tween__wide out,
                                         tween__wide in_out) {
    return tween__by_sign(tween__ease_bit(bits, TWEEN__IN_OUT_BIT), in_out,
                          tween__by_sign(tween__ease_bit(bits, TWEEN__OUT_BIT), out, in));
}

TWEEN__KERNEL tween__wide tween__fold_each(tween__wide bits, tween__wide t) {
    return tween__by_mode(bits, t, tween__fold(TWEEN__OUT, t), tween__fold(TWEEN__IN_OUT, t));
}

TWEEN__KERNEL tween__wide tween__unfold_each(tween__wide bits, tween__wide t, tween__wide shape) {
    return tween__by_mode(bits, shape, tween__unfold(TWEEN__OUT, t, shape),
                          tween__unfold(TWEEN__IN_OUT, t, shape));
}

// The shape of one family or, where the lowest bit of the place is set, of another.
TWEEN__KERNEL tween__wide tween__either_shape(tween__wide bits, tween__wide t, unsigned even,
                                              unsigned odd) {
    tween__wide twice = tween__negative(tween__ease_bit(bits, TWEEN__IN_OUT_BIT));
    return even == odd
               ? tween__ease_in(even, t, twice)
               : tween__by_sign(tween__ease_bit(bits, TWEEN__PLACE_BIT),
                                tween__ease_in(odd, t, twice), tween__ease_in(even, t, twice));
}

// Has any lane of the wide at `bits` this bit? Asking by integers leaves the wide units free.
TWEEN__KERNEL bool tween__has_ease_bit(const uint32_t *bits, int bit) {
    uint64_t all = 0;
    TWEEN__UNROLL
    for (size_t i = 0; i < TWEEN__WIDTH; i += 2) {
        uint64_t two;
        memcpy(&two, bits + i, sizeof two);
        all |= two;
    }
    return (all | all >> 32) >> (24 + bit) & 1;
}

// Lays the shapes of the lanes that have this bit over the `others`, if there are any.
TWEEN__KERNEL tween__wide tween__add_shapes(const uint32_t *bits, tween__wide t, int bit,
                                            unsigned even, unsigned odd, tween__wide others) {
    if (!tween__has_ease_bit(bits, bit)) {
        return others;
    }
    return tween__by_sign(tween__ease_bit(tween__load(bits), bit),
                          tween__either_shape(tween__load(bits), t, even, odd), others);
}

// The slowest of all, to be set going before the rest.
TWEEN__KERNEL tween__wide tween__slow_shapes(const uint32_t *bits, tween__wide t) {
    return tween__has_ease_bit(bits, TWEEN__EXPO_BIT)
               ? tween__either_shape(tween__load(bits), t, TWEEN__EXPO, TWEEN__ELASTIC)
               : t;
}

TWEEN__KERNEL tween__wide tween__shape_each(const uint32_t *bits, tween__wide t, tween__wide slow) {
    tween__wide all = tween__load(bits), middle = tween__ease_bit(all, TWEEN__PLACE_BIT + 1);
    tween__wide shape =
        tween__by_sign(middle, tween__either_shape(all, t, TWEEN__CUBIC, TWEEN__QUART),
                       tween__either_shape(all, t, TWEEN__STRAIGHT, TWEEN__QUAD));
    shape = tween__by_sign(tween__ease_bit(all, TWEEN__PLACE_BIT + 2),
                           tween__either_shape(all, t, TWEEN__QUINT, TWEEN__BACK), shape);
    shape = tween__add_shapes(bits, t, TWEEN__SINE_BIT, TWEEN__SINE, TWEEN__CIRC, shape);
    shape = tween__add_shapes(bits, t, TWEEN__BOUNCE_BIT, TWEEN__BOUNCE, TWEEN__BOUNCE, shape);
    return tween__by_sign(tween__ease_bit(all, TWEEN__EXPO_BIT), slow, shape);
}

// -- One value ---------------------------------------------------------------

// clang-format off
#define TWEEN__FAMILY(X, name, NAME) \
    X(name##_in, TWEEN_##NAME##_IN) X(name##_out, TWEEN_##NAME##_OUT) X(name##_in_out, TWEEN_##NAME##_IN_OUT)
#define TWEEN__EASES(X) X(linear, TWEEN_LINEAR)                                                  \
    TWEEN__FAMILY(X, sine, SINE)   TWEEN__FAMILY(X, quad, QUAD)   TWEEN__FAMILY(X, cubic, CUBIC) \
    TWEEN__FAMILY(X, quart, QUART) TWEEN__FAMILY(X, quint, QUINT) TWEEN__FAMILY(X, expo, EXPO)   \
    TWEEN__FAMILY(X, circ, CIRC)   TWEEN__FAMILY(X, back, BACK)                                  \
    TWEEN__FAMILY(X, elastic, ELASTIC) TWEEN__FAMILY(X, bounce, BOUNCE)
#define TWEEN__ONE_CASE(name, ease) case ease: return tween__ease_one(ease, t);
// clang-format on

TWEEN__KERNEL float tween__ease_one(unsigned ease, float t) {
    return tween__first(
        tween__ease_wide(tween__ease_family(ease), tween__ease_mode(ease), tween__splat(t)));
}

// One jump is easier to foresee than a question about the mode on each side of one.
TWEEN__BEST float tween__ease_by_jump(unsigned ease, float t) {
    switch (ease) {
        TWEEN__EASES(TWEEN__ONE_CASE)
    default:
        return t;
    }
}

TWEEN__COLD float tween__ease_plainly(unsigned ease, float t) {
    return tween__ease_one(ease, t);
}

TWEEN__HOT float tween__ease(unsigned ease, float t) {
    return TWEEN__CAN_RUN_BEST ? tween__ease_by_jump(ease, t) : tween__ease_plainly(ease, t);
}

TWEEN__END_OPTIMISED

// Reads an enum of the caller's as an integer, since C++ may assume that it is in range.
#define TWEEN__ENUM(lvalue) tween__read_enum(&(lvalue), sizeof(lvalue))
TWEEN__HOT unsigned tween__read_enum(const void *value, size_t size) {
    uint32_t bits = *(const uint8_t *)value; // small enums are one byte on some ARM targets
    if (size == sizeof bits) {
        memcpy(&bits, value, sizeof bits);
    }
    return bits;
}

float tween_ease_apply(tween_ease ease, float t) {
    unsigned index = TWEEN__ENUM(ease);
    t = tween__clamp01(t);
    return index == TWEEN_LINEAR || index >= TWEEN_EASE_COUNT ? t : tween__ease(index, t);
}

// clang-format off
#define TWEEN__EASE_FUNCTION(name, ease) static float tween__##name(float t) { return tween_ease_apply(ease, t); }
#define TWEEN__EASE_POINTER(name, ease) tween__##name,
#define TWEEN__EASE_NAME(name, ease) #name,

TWEEN__EASES(TWEEN__EASE_FUNCTION)
TWEEN__DEFINE_TABLE(float (*const tween_ease_functions[TWEEN_EASE_COUNT])(float t) = {
    TWEEN__EASES(TWEEN__EASE_POINTER)
})
// clang-format on

const char *tween_ease_name(tween_ease ease) {
    static const char *const names[] = {TWEEN__EASES(TWEEN__EASE_NAME)};
    return TWEEN__ENUM(ease) < TWEEN_EASE_COUNT ? names[TWEEN__ENUM(ease)] : "unknown";
}

// == Curves ==================================================================

// What `p` holds follows each kind. TWEEN_CUBIC_BEZIER spells out the number of its kind.
enum {
    TWEEN__NO_CURVE,
    TWEEN__CUBIC_CURVE,   // x1, y1, x2, y2
    TWEEN__QUARTIC_CURVE, // and x3, y3
    TWEEN__BACK_CURVE,    // ease, overshoot
    TWEEN__ELASTIC_CURVE, // ease, amplitude, period
    TWEEN__SPRING_CURVE,  // bounce
    TWEEN__EASE_CURVE,    // ease
    TWEEN__STEPS_CURVE,   // count, jump
    TWEEN__POINTS_CURVE,  // count, a hash that tells apart points at one address; `data` has them
    TWEEN__CUSTOM_CURVE,
    TWEEN__BAD_CURVE // position in the text, counted from 1, or 0; `data` has the cause
};

#define TWEEN__MAX_STEPS 16777216

static tween_curve tween__curve(int32_t kind, float a, float b, float c) {
    tween_curve curve;
    memset(&curve, 0, sizeof curve);
    curve.kind = kind;
    curve.p[0] = a;
    curve.p[1] = b;
    curve.p[2] = c;
    return curve;
}

static tween_curve tween__bad_curve(const char *cause, int position) {
    tween_curve curve = tween__curve(TWEEN__BAD_CURVE, (float)position, 0, 0);
    memcpy(&curve.data, &cause, sizeof cause);
    return curve;
}

// -- Beziers -----------------------------------------------------------------

// One coordinate of a bezier as the factors of s, s^2, s^3 and s^4, from that of its control
// points.
TWEEN__KERNEL void tween__bezier_powers(double k[4], bool cubic, float first, float second,
                                        float third) {
    TWEEN__UNFUSED
    double a = (double)first, b = (double)second, c = (double)third;
    k[0] = cubic ? 3 * a : 4 * a;
    k[1] = cubic ? 3 * b - 6 * a : 6 * b - 12 * a;
    k[2] = cubic ? 1 + 3 * (a - b) : 4 * c + 12 * (a - b);
    k[3] = cubic ? 0 : 1 + 6 * b - 4 * (a + c);
}

TWEEN__KERNEL void tween__bezier_x(double k[4], const tween_curve *curve) {
    tween__bezier_powers(k, curve->kind == TWEEN__CUBIC_CURVE, tween__clamp01(curve->p[0]),
                         tween__clamp01(curve->p[2]), tween__clamp01(curve->p[4]));
}

TWEEN__KERNEL double tween__bezier_at(const double k[4], double s) {
    TWEEN__UNFUSED
    return (((k[3] * s + k[2]) * s + k[1]) * s + k[0]) * s;
}

TWEEN__KERNEL double tween__bezier_slope(const double k[4], double s) {
    TWEEN__UNFUSED
    return ((4 * k[3] * s + 3 * k[2]) * s + 2 * k[1]) * s + k[0];
}

TWEEN__KERNEL float tween__bezier_y(const tween_curve *curve, double s) {
    double k[4];
    tween__bezier_powers(k, curve->kind == TWEEN__CUBIC_CURVE, curve->p[1], curve->p[3],
                         curve->p[5]);
    return (float)tween__bezier_at(k, s);
}

// The search for the `s` at which x is `t`. It takes doubles: in floats, it fails where the curve
// stands upright, as (1, 0, 0, 1) does.
typedef struct tween__guess {
    double s, low, high;
    double step; // that led to `s`
} tween__guess;

#define TWEEN__MAX_GUESSES 64

TWEEN__KERNEL tween__guess tween__first_guess(double t) {
    tween__guess guess = {t, 0, 1, 1};
    return guess;
}

TWEEN__KERNEL bool tween__is_rough(double step) {
    return fabs(step) > 1e-8;
}

// Newton's method, with bisection wherever it would leave the bracket. A guess that is good enough
// stays. It has no branch, so that a compiler can take several side by side.
TWEEN__KERNEL tween__guess tween__next_guess(tween__guess guess, const double x[4], double t) {
    double s = guess.s, error = tween__bezier_at(x, s) - t, slope = tween__bezier_slope(x, s);
    double step = error / (fabs(slope) + 1e-300), middle; // a game may trap division by zero
    bool strays;
    guess.low = error < 0 ? s : guess.low;
    guess.high = error < 0 ? guess.high : s;
    middle = s - (guess.low + guess.high) / 2;
    strays = !(slope > 0) || s - step < guess.low || s - step > guess.high;
    step = strays ? middle : step;
    guess.step = tween__is_rough(guess.step) && error != 0 ? step : 0;
    guess.s = s - guess.step;
    return guess;
}

static float tween__bezier(const tween_curve *curve, double t) {
    tween__guess guess = tween__first_guess(t);
    double x[4];
    tween__bezier_x(x, curve);
    for (int i = 0; i < TWEEN__MAX_GUESSES && tween__is_rough(guess.step); i++) {
        guess = tween__next_guess(guess, x, t);
    }
    return tween__bezier_y(curve, guess.s);
}

// The same for many at once, in columns.
#define TWEEN__BEZIERS 32
typedef struct tween__beziers {
    double x[4][TWEEN__BEZIERS], t[TWEEN__BEZIERS];
    double s[TWEEN__BEZIERS], low[TWEEN__BEZIERS], high[TWEEN__BEZIERS], step[TWEEN__BEZIERS];
} tween__beziers;

TWEEN__KERNEL void tween__set_guess(tween__beziers *all, size_t i, tween__guess guess) {
    all->s[i] = guess.s;
    all->low[i] = guess.low;
    all->high[i] = guess.high;
    all->step[i] = guess.step;
}

TWEEN__KERNEL void tween__set_bezier(tween__beziers *all, size_t i, const tween_curve *curve,
                                     float t) {
    double x[4];
    tween__bezier_x(x, curve);
    all->x[0][i] = x[0];
    all->x[1][i] = x[1];
    all->x[2][i] = x[2];
    all->x[3][i] = x[3];
    all->t[i] = (double)t;
    tween__set_guess(all, i, tween__first_guess((double)t));
}

// Improves the four guesses from `first` on, and says whether any is still rough.
TWEEN__KERNEL bool tween__improve_four(tween__beziers *all, size_t first) {
    uint64_t rough = 0;
    for (size_t j = 0; j < 4; j++) {
        size_t i = first + j;
        const double x[4] = {all->x[0][i], all->x[1][i], all->x[2][i], all->x[3][i]};
        tween__guess guess = {all->s[i], all->low[i], all->high[i], all->step[i]};
        tween__set_guess(all, i, tween__next_guess(guess, x, all->t[i]));
        rough |= tween__is_rough(all->step[i]) ? 1U : 0U;
    }
    return rough;
}

// Each round goes through the fours that are left, so that none waits on its own result.
TWEEN__KERNEL void tween__solve_beziers(tween__beziers *all, size_t count) {
    uint32_t fours = (1U << (count + 3) / 4) - 1;
    for (int round = 0; round < TWEEN__MAX_GUESSES && fours; round++) {
        uint32_t left = fours;
        for (fours = 0; left; left &= left - 1) {
            size_t four = (size_t)tween__lowest_bit(left);
            fours |= (uint32_t)tween__improve_four(all, 4 * four) << four;
        }
    }
}

// The slope of x is a cubic. It cannot be negative at the ends, which leaves its one minimum.
static bool tween__runs_backward(const tween_curve *quartic) {
    TWEEN__UNFUSED
    double k[4], discriminant, divisor;
    tween__bezier_x(k, quartic);
    discriminant = 9 * k[2] * k[2] - 24 * k[3] * k[1];
    divisor = 3 * k[2] + sqrt(fabs(discriminant));
    if (discriminant < 0 || (divisor == 0 && k[3] == 0)) {
        return false;
    }
    divisor = divisor == 0 ? -k[2] / (2 * k[3]) : -2 * k[1] / divisor;
    return tween__bezier_slope(k, tween__clamp(divisor, 0, 1)) < -1e-9;
}

// -- Checking ----------------------------------------------------------------

static bool tween__is_whole(float value, int low, int high) {
    return value >= (float)low && value <= (float)high && (float)(int)value == value;
}

static const char *tween__unless_so(bool right, const char *cause) {
    return right ? NULL : cause;
}

static const char *tween__elastic_fault(const float *p) {
    if (!tween__is_whole(p[0], TWEEN_ELASTIC_IN, TWEEN_ELASTIC_IN_OUT)) {
        return "the curve's ease is not an elastic ease";
    }
    return p[1] < 1 ? "the curve's amplitude is below 1"
                    : tween__unless_so(p[2] >= 0.001f, "the curve's period is below 0.001");
}

static const char *tween__steps_fault(const float *p) {
    if (!tween__is_whole(p[1], TWEEN_JUMP_END, TWEEN_JUMP_BOTH)) {
        return "the curve's jump is unknown";
    }
    return tween__unless_so(
        tween__is_whole(p[0], (int)p[1] == TWEEN_JUMP_NONE ? 2 : 1, TWEEN__MAX_STEPS),
        "the count of steps is not from 1, or 2 with jump-none, to 16777216");
}

// Why a curve cannot be used, or NULL. Curves are plain data, so each use asks again.
static const char *tween__curve_fault(const tween_curve *curve) {
    const float *p = curve->p;
    if (!tween__are_finite(p, TWEEN__COUNT(curve->p))) {
        return "a number of the curve is NaN or infinite";
    }
    if (curve->kind == TWEEN__BAD_CURVE && curve->data) {
        return (const char *)curve->data;
    }
    switch (curve->kind) {
    case TWEEN__NO_CURVE:
    case TWEEN__CUBIC_CURVE:
        return NULL;
    case TWEEN__QUARTIC_CURVE:
        return tween__runs_backward(curve) ? "the x of the quartic bezier runs backward" : NULL;
    case TWEEN__BACK_CURVE:
        return tween__unless_so(tween__is_whole(p[0], TWEEN_BACK_IN, TWEEN_BACK_IN_OUT),
                                "the curve's ease is not a back ease");
    case TWEEN__ELASTIC_CURVE:
        return tween__elastic_fault(p);
    case TWEEN__SPRING_CURVE:
        return fabsf(p[0]) < 1 ? NULL : "the curve's bounce is not between -1 and 1";
    case TWEEN__EASE_CURVE:
        return tween__unless_so(tween__is_whole(p[0], 0, TWEEN_EASE_COUNT - 1),
                                "the curve's ease is unknown");
    case TWEEN__STEPS_CURVE:
        return tween__steps_fault(p);
    case TWEEN__POINTS_CURVE:
        return tween__unless_so(curve->data && tween__is_whole(p[0], 2, TWEEN__MAX_STEPS),
                                "the curve needs 2 to 16777216 points");
    case TWEEN__CUSTOM_CURVE:
        return curve->function ? NULL : "the curve's function is NULL";
    default:
        return "the kind of curve is unknown";
    }
}

bool tween_curve_check(const tween_curve *curve, char *message, size_t size) {
    const char *fault = curve ? tween__curve_fault(curve) : "the curve is NULL";
    bool placed = curve && curve->kind == TWEEN__BAD_CURVE &&
                  tween__is_whole(curve->p[0], 1, TWEEN__MAX_STEPS);
    if (message && size) {
        tween__format(message, size, placed ? "%S, at character %d" : "%S", fault ? fault : "",
                      placed ? (int)curve->p[0] : 0);
    }
    return !fault;
}

// -- Making ------------------------------------------------------------------

tween_curve tween_quartic_bezier(float x1, float y1, float x2, float y2, float x3, float y3) {
    tween_curve curve = tween__curve(TWEEN__QUARTIC_CURVE, x1, y1, x2);
    curve.p[3] = y2;
    curve.p[4] = x3;
    curve.p[5] = y3;
    return curve;
}

tween_curve tween_cubic_bezier(float x1, float y1, float x2, float y2) {
    tween_curve curve = tween_quartic_bezier(x1, y1, x2, y2, 0, 0);
    curve.kind = TWEEN__CUBIC_CURVE;
    return curve;
}

tween_curve tween_custom_curve(float (*function)(float t, void *user), void *user) {
    tween_curve curve = tween__curve(TWEEN__CUSTOM_CURVE, 0, 0, 0);
    curve.function = function;
    curve.data = user;
    return curve;
}

tween_curve tween_curve_ease(tween_ease ease) {
    return tween__curve(TWEEN__EASE_CURVE, (float)TWEEN__ENUM(ease), 0, 0);
}

tween_curve tween_curve_steps(int count, tween_jump jump) {
    count = count > TWEEN__MAX_STEPS ? 0 : count; // or it might round into range
    return tween__curve(TWEEN__STEPS_CURVE, (float)count, (float)TWEEN__ENUM(jump), 0);
}

tween_curve tween_curve_points(const tween_point *points, int count) {
    tween_curve curve;
    uint64_t hash = 0;
    count = !points || count > TWEEN__MAX_STEPS ? 0 : count;
    for (int i = 0; i < count; i++) {
        if (!tween__is_finite(points[i].t) || !tween__is_finite(points[i].value)) {
            return tween__bad_curve("a point of the curve is NaN or infinite", 0);
        }
        if (i > 0 && points[i].t < points[i - 1].t) {
            return tween__bad_curve("the points of the curve are not sorted by t", 0);
        }
        hash = (hash ^ hash >> 29 ^
                ((uint64_t)tween__bits(points[i].t) << 32 | tween__bits(points[i].value))) *
               0x9e3779b97f4a7c15U;
    }
    curve = tween__curve(TWEEN__POINTS_CURVE, (float)count, (float)(hash >> 40),
                         (float)(hash >> 16 & 0xffffff));
    memcpy(&curve.data, &points, sizeof curve.data);
    return curve;
}

tween_curve tween_curve_back(tween_ease ease, float overshoot) {
    return tween__curve(TWEEN__BACK_CURVE, (float)TWEEN__ENUM(ease), overshoot, 0);
}

tween_curve tween_curve_elastic(tween_ease ease, float amplitude, float period) {
    return tween__curve(TWEEN__ELASTIC_CURVE, (float)TWEEN__ENUM(ease), amplitude, period);
}

tween_curve tween_curve_spring(float bounce) {
    return tween__curve(TWEEN__SPRING_CURVE, bounce, 0, 0);
}

// -- Applying ----------------------------------------------------------------

// Exactly `a` at 0, and all the way if `b` is the same. The rest is for spans that overflow.
TWEEN__HOT float tween__lerp(float a, float b, float t) {
    TWEEN__UNFUSED
    return TWEEN__RARELY(!tween__is_finite(b - a))
               ? (float)((double)a + ((double)b - (double)a) * (double)t)
               : a + (b - a) * t;
}

// The last of `count` floats, `stride` bytes apart and sorted, that is at most `value`, or 0.
TWEEN__HOT int tween__search(const void *first, size_t stride, int count, float value) {
    size_t low = 0;
    for (; count > 1; count -= count >> 1) {
        size_t middle = low + (size_t)(count >> 1);
        low = *(const float *)(const void *)((const char *)first + middle * stride) <= value
                  ? middle
                  : low;
    }
    return (int)low;
}

// Of a tween_jump, the low bit says whether it jumps at the start, and the high one whether it does
// the same at the end, which makes one jump more or fewer than there are steps.
TWEEN__KERNEL tween__wide tween__steps(tween__wide count, tween__wide jump, tween__wide t) {
    tween__wide bits = tween__to_int(jump),
                first = tween__from_int(tween__and(bits, tween__splat_bits(1)));
    tween__wide jumps = tween__mul_add(tween__from_int(tween__shift_right(bits, 1)),
                                       tween__horner(first, tween__splat(2), -1), count);
    tween__wide step = tween__add(tween__from_int(tween__to_int(tween__mul(t, count))), first);
    return tween__exact_div(tween__min(step, jumps), jumps);
}

TWEEN__KERNEL float tween__step_at_kernel(const float *p, float t) {
    return tween__first(tween__steps(tween__splat(p[0]), tween__splat(p[1]), tween__splat(t)));
}
TWEEN__DISPATCH(float, return, tween__step_at, (const float *p, float t), (p, t))

// The point that begins the line at `t`.
static const tween_point *tween__point_at(const tween_curve *curve, float t) {
    const tween_point *first = (const tween_point *)curve->data;
    return first + tween__search(&first->t, sizeof *first, (int)curve->p[0] - 1, t);
}

// On the line from this point to the next, which must not stand upright.
TWEEN__HOT float tween__line_at(const tween_point *a, float t) {
    return tween__lerp(a->value, a[1].value, (t - a->t) / (a[1].t - a->t));
}

// As in CSS, the first and last lines go on past their points.
static float tween__points(const tween_curve *curve, float t) {
    const tween_point *a = tween__point_at(curve, t);
    return a[1].t == a->t || a[1].t == t ? a[1].value : tween__line_at(a, t);
}

// Back and elastic with parameters. An elastic's amplitude shifts its phase so that it ends at 1.
TWEEN__KERNEL float tween__tuned_ease_kernel(const float *p, float time) {
    TWEEN__UNFUSED
    unsigned ease = (unsigned)p[0], mode = tween__ease_mode(ease);
    tween__wide t = tween__splat(time), folded = tween__fold(mode, t), shape;
    if (tween__ease_family(ease) == TWEEN__BACK) {
        shape = tween__back(folded, tween__splat(mode == TWEEN__IN_OUT ? p[1] * 1.525f : p[1]));
    } else {
        tween__wide turns = tween__scale(tween__one_minus(folded), 1 / p[2]);
        float extra = (float)sqrt((double)p[1] * (double)p[1] - 1);
        shape = tween__sub(tween__cos_turns(turns), tween__scale(tween__sin_turns(turns), extra));
        shape = tween__mul(tween__expo(folded), shape);
    }
    return tween__first(tween__unfold(mode, t, shape));
}
TWEEN__DISPATCH(float, return, tween__tuned_ease, (const float *p, float time), (p, time))

static float tween__spring_curve(float bounce, float t) {
    tween__oscillator spring = tween__make_oscillator(1, tween__damping_ratio(bounce));
    float offset = -1, velocity = 0;
    tween__swing(&spring, t * TWEEN__SETTLED / spring.decay, &offset, &velocity);
    return t < 1 ? 1 + offset : 1;
}

// For a curve that has been checked, and a `t` that has been clamped.
static float tween__apply(const tween_curve *curve, float t) {
    switch (curve->kind) {
    case TWEEN__CUBIC_CURVE:
    case TWEEN__QUARTIC_CURVE:
        return t < 1 ? tween__bezier(curve, (double)t) : 1;
    case TWEEN__BACK_CURVE:
    case TWEEN__ELASTIC_CURVE:
        return tween__tuned_ease(curve->p, t);
    case TWEEN__SPRING_CURVE:
        return tween__spring_curve(curve->p[0], t);
    case TWEEN__EASE_CURVE:
        return tween__ease((unsigned)curve->p[0], t);
    case TWEEN__STEPS_CURVE:
        return tween__step_at(curve->p, t);
    case TWEEN__POINTS_CURVE:
        return tween__points(curve, t);
    case TWEEN__CUSTOM_CURVE:
        return curve->function(t, curve->data);
    default:
        return t;
    }
}

float tween_curve_apply(const tween_curve *curve, float t) {
    t = tween__clamp01(t);
    return curve && !tween__curve_fault(curve) ? tween__apply(curve, t) : t;
}

// == Reading curves ==========================================================
// Nothing here calls strtod or tolower, whose results depend on the locale.

typedef struct tween__reader {
    const char *at;
    const char *cause, *place; // of the first failure
    tween_point *points;       // NULL until the text is known to be good
    int capacity, count;
    int placed;  // how many of the points have their t
    double last; // the t of the last of those
} tween__reader;

// -- Characters --------------------------------------------------------------

#define TWEEN__FOREIGN 127

// Documents and web pages swap spaces, dashes and quotes for look-alikes. This swaps them back.
static char tween__plain(uint32_t code) {
    static const uint16_t alike[][3] = {
        {'\t', '\r', ' '},     {'\'', '\'', '"'},     {'`', '`', '"'},       {0xa0, 0xa0, ' '},
        {0x2000, 0x200f, ' '}, {0x2010, 0x2015, '-'}, {0x2018, 0x201f, '"'}, {0x2028, 0x202f, ' '},
        {0x2060, 0x2060, ' '}, {0x2212, 0x2212, '-'}, {0x3000, 0x3000, ' '}, {0xfeff, 0xfeff, ' '}};
    code -= code >= 0xff01 && code <= 0xff5e ? 0xfee0 : 0; // full-width forms
    for (size_t i = 0; i < TWEEN__COUNT(alike); i++) {
        code = code >= alike[i][0] && code <= alike[i][1] ? alike[i][2] : code;
    }
    return (char)(code >= 'A' && code <= 'Z' ? code + 32 : code < 128 ? code : TWEEN__FOREIGN);
}

// Steps over one character of UTF-8, and gives it as plain lower-case ASCII.
TWEEN__SMALL char tween__next_char(const char **at) {
    uint32_t first = (unsigned char)*(*at)++;
    int more = first >= 0xf0 ? 3 : first >= 0xe0 ? 2 : first >= 0xc2 ? 1 : 0;
    uint32_t code = more ? first & (0x3fU >> more) : first;
    for (; more > 0 && (**at & 0xc0) == 0x80; more--) {
        code = code << 6 | (uint32_t)(*(*at)++ & 0x3f);
    }
    return tween__plain(more || (first >= 0x80 && first < 0xc2) ? TWEEN__FOREIGN : code);
}

TWEEN__SMALL char tween__peek(const char *at) {
    return tween__next_char(&at);
}

static bool tween__is_digit(char c) {
    return c >= '0' && c <= '9';
}

// Takes the next character if it is one of `set`.
TWEEN__SMALL bool tween__take(tween__reader *reader, const char *set) {
    char c = tween__peek(reader->at);
    return c && strchr(set, c) && tween__next_char(&reader->at);
}

// Only the first failure counts. What is left of the text is dropped, which ends every loop.
TWEEN__SMALL void tween__require(tween__reader *reader, bool holds, const char *at,
                                 const char *cause) {
    if (!holds && !reader->cause) {
        bool foreign = tween__peek(at) == TWEEN__FOREIGN;
        reader->cause = foreign ? "a character is out of place, or is not UTF-8" : cause;
        reader->place = at;
        reader->at = "";
    }
}

TWEEN__SMALL void tween__skip_blanks(tween__reader *reader) {
    do {
        while (reader->at[0] == '/' && (reader->at[1] == '*' || reader->at[1] == '/')) {
            const char *start = reader->at, *end = start[1] == '*' ? strstr(start + 2, "*/") : NULL;
            reader->at = end ? end + 2 : start + strcspn(start, "\r\n");
            tween__require(reader, end || start[1] == '/', start, "a comment is not closed");
        }
    } while (tween__take(reader, " "));
}

// tween__take for punctuation, which may have blanks on either side.
TWEEN__SMALL bool tween__take_mark(tween__reader *reader, const char *set) {
    bool taken;
    tween__skip_blanks(reader);
    taken = tween__take(reader, set);
    tween__skip_blanks(reader);
    return taken;
}

TWEEN__SMALL void tween__expect(tween__reader *reader, const char *set, const char *cause) {
    bool taken = tween__take_mark(reader, set);
    tween__require(reader, taken, reader->at, cause);
}

// -- Words and numbers -------------------------------------------------------

// Takes the first of `words` that comes next. A dash in one stands for any joint, or none.
TWEEN__SMALL bool tween__take_word(tween__reader *reader, const char *words) {
    const char *start = reader->at;
    for (; *words && *words != ' '; words++) {
        if (*words == '-') {
            tween__take(reader, "-_. ");
        } else if (tween__peek(reader->at) == *words) {
            tween__next_char(&reader->at);
        } else {
            reader->at = start;
            return strchr(words, ' ') && tween__take_word(reader, strchr(words, ' ') + 1);
        }
    }
    return true;
}

// The index of the first of `count` lists that has the next word, or -1.
TWEEN__SMALL int tween__choose(tween__reader *reader, const char *const *lists, int count) {
    for (int i = 0; i < count; i++) {
        if (tween__take_word(reader, lists[i])) {
            return i;
        }
    }
    return -1;
}

// Appends digits to `value` and counts them. Those that no double could hold go into `dropped`.
TWEEN__SMALL int tween__read_digits(tween__reader *reader, double *value, int *dropped) {
    TWEEN__UNFUSED
    int count = 0;
    for (; tween__is_digit(tween__peek(reader->at)); count++) {
        int digit = tween__next_char(&reader->at) - '0';
        *dropped += *value >= 1e18;
        *value = *value >= 1e18 ? *value : *value * 10 + digit;
    }
    return count;
}

static double tween__read_sign(tween__reader *reader) {
    return !tween__take(reader, "+") && tween__take(reader, "-") ? -1 : 1;
}

TWEEN__SMALL double tween__times_ten_to(double value, double exponent) {
    double power = 1;
    for (int i = (int)tween__clamp(fabs(exponent), 0, 100); i > 0; i--) {
        power *= 10;
    }
    return exponent < 0 ? value / power : value * power;
}

// A number as CSS or C writes it.
TWEEN__SMALL double tween__read_number(tween__reader *reader) {
    const char *start = reader->at;
    double sign = tween__read_sign(reader), value = 0, exponent = 0;
    int shift = 0, digits = tween__read_digits(reader, &value, &shift);
    int decimals = tween__take(reader, ".") ? tween__read_digits(reader, &value, &shift) : 0;
    tween__require(reader, digits + decimals > 0, start, "expected a number");
    if (tween__take(reader, "e")) {
        double side = tween__read_sign(reader);
        digits = tween__read_digits(reader, &exponent, &digits);
        tween__require(reader, digits > 0, reader->at, "expected an exponent");
        exponent = side < 0 ? -exponent : exponent;
    }
    tween__take(reader, "f");
    value = tween__times_ten_to(value, exponent + (shift - decimals));
    tween__require(reader, value < 3.4e38, start, "a number is too large");
    return reader->cause ? 0 : sign * value;
}

#define TWEEN__DECIMAL_COMMA "decimals need a point, not a comma"

// The first comma up to `end` that looks like a decimal point, as in "0,25", or NULL.
static const char *tween__decimal_comma(const char *text, const char *end) {
    const char *first = NULL;
    for (; text < end; text++) {
        if (text[0] == '.' && tween__is_digit(text[1])) {
            return NULL;
        }
        if (!first && tween__is_digit(text[0]) && text[1] == ',' && tween__is_digit(text[2])) {
            first = text[2] > '1' || tween__is_digit(text[3]) ? text + 1 : NULL;
        }
    }
    return first;
}

// -- Functions ---------------------------------------------------------------
// Each is read from after its opening parenthesis, up to and with the closing one.

static tween_curve tween__read_bezier(tween__reader *reader) {
    const char *outside = NULL;
    float p[4];
    for (int i = 0; i < 4; i++) {
        const char *start = reader->at;
        p[i] = (float)tween__read_number(reader);
        tween__expect(reader, i < 3 ? "," : ")",
                      i < 3 ? "expected a comma: cubic-bezier() takes 4 plain numbers"
                            : "expected ')': cubic-bezier() takes 4 plain numbers");
        outside = !outside && i % 2 == 0 && (p[i] < 0 || p[i] > 1) ? start : outside;
    }
    tween__require(reader, !outside, outside, "an x is not from 0 to 1");
    return tween_cubic_bezier(p[0], p[1], p[2], p[3]);
}

static tween_curve tween__read_steps(tween__reader *reader) {
    static const char *const jumps[] = {"jump-end end", "jump-start start", "jump-none",
                                        "jump-both"};
    const char *start = reader->at;
    double count = tween__clamp(tween__read_number(reader), 0, TWEEN__MAX_STEPS + 1);
    bool whole = reader->cause || start + strcspn(start, ".eE") >= reader->at;
    int jump = TWEEN_JUMP_END;
    tween__require(reader, whole, start, "the count of steps is not an integer");
    if (tween__take_mark(reader, ",")) {
        jump = tween__choose(reader, jumps, 4);
        tween__require(reader, jump >= 0, reader->at,
                       "expected start, end, jump-none or jump-both");
    }
    tween__expect(reader, ")", "expected ')': steps() takes a count, and a jump after a comma");
    return tween_curve_steps((int)count, (tween_jump)(jump & 3));
}

// Gives the last point its t, which never goes back, and spaces evenly those that wait for theirs.
TWEEN__SMALL void tween__place_point(tween__reader *reader, double t) {
    TWEEN__UNFUSED
    int waiting = reader->count - reader->placed;
    t = reader->placed && t < reader->last ? reader->last : t;
    for (int i = 0; reader->points && i < waiting; i++) {
        reader->points[reader->count - 1 - i].t = (float)(t - (t - reader->last) * i / waiting);
    }
    reader->placed = reader->count;
    reader->last = t;
}

TWEEN__SMALL void tween__add_point(tween__reader *reader, double value) {
    if (reader->points) {
        reader->points[reader->count].value = (float)value;
    }
    reader->count++;
}

// A value, with up to two percentages either before or after it.
static void tween__read_stop(tween__reader *reader) {
    const char *start = reader->at;
    double value = 0, times[3];
    int count = 0, before = -1; // percentages, in all and before the value
    do {
        const char *at = reader->at;
        double number = tween__read_number(reader);
        if (tween__take(reader, "%")) {
            times[count++] = number / 100;
            tween__require(reader, count <= 2 && before <= 0, at, "a percentage is out of place");
        } else {
            tween__require(reader, before < 0, at, "expected a comma, or % after this number");
            value = number;
            before = count;
        }
        tween__skip_blanks(reader);
    } while (!strchr(",)", tween__peek(reader->at)));
    tween__require(reader, before >= 0, start, "a stop has a percentage but no value");
    for (int i = 0; i == 0 || i < count; i++) {
        tween__add_point(reader, value);
        if (count > 0 || reader->count == 1) {
            tween__place_point(reader, count > 0 ? times[i] : 0);
        }
    }
}

static tween_curve tween__read_linear(tween__reader *reader) {
    const char *start = reader->at, *end = start + strcspn(start, ")");
    const char *comma = tween__decimal_comma(start, end), *wide = strstr(start, ", ");
    int stops = 0;
    // "linear(0, 0,25, 1)" is good CSS, but nobody who spaces it so means 25.
    tween__require(reader, !comma || !wide || wide > end, comma, TWEEN__DECIMAL_COMMA);
    do {
        tween__read_stop(reader);
        stops++;
    } while (tween__take_mark(reader, ","));
    tween__place_point(reader, 1);
    tween__expect(reader, ")", "expected ')'");
    tween__require(reader, stops >= 2, start, "linear() needs 2 stops or more");
    tween__require(
        reader, reader->count <= reader->capacity, start,
        "linear() needs .points, with .capacity for each stop and each second percentage");
    return reader->points ? tween_curve_points(reader->points, reader->count)
                          : tween__curve(0, 0, 0, 0);
}

// back.out(1.7) and elastic.out(1, 0.3), as GSAP has them.
static tween_curve tween__read_tuning(tween__reader *reader, tween_ease ease) {
    bool back = tween__ease_family(ease) == TWEEN__BACK;
    float strength, period = ease == TWEEN_ELASTIC_IN_OUT ? 0.45f : 0.3f;
    tween__require(reader, back || tween__ease_family(ease) == TWEEN__ELASTIC, reader->at,
                   "this ease takes no numbers");
    strength = (float)tween__read_number(reader);
    if (!back && tween__take_mark(reader, ",")) {
        period = (float)tween__read_number(reader);
    }
    tween__expect(reader, ")", "expected ')': back takes 1 number, and elastic 1 or 2");
    return back ? tween_curve_back(ease, strength) : tween_curve_elastic(ease, strength, period);
}

// -- Names -------------------------------------------------------------------

#define TWEEN__TWO_EASES "more than one ease is named"

// Tools differ mostly in the order and the joints of the same few words.
typedef struct tween__name {
    int family, mode; // -1 if not given
    bool ease;        // the word itself, which makes CSS's keywords
    bool power;       // GSAP's, which is "out" by default
    bool godot;       // "TRANS_QUAD, EASE_IN", where a comma is a joint and does not make a list
    bool spaced;      // two CSS keywords side by side must not pass for one name
} tween__name;

static bool tween__read_name_word(tween__reader *reader, tween__name *name) {
    static const char *const families[] = {"linear none power0",
                                           "sinusoidal sine",
                                           "quadratic quad power1",
                                           "cubic power2",
                                           "quartic quart power3",
                                           "quintic quint power4 strong",
                                           "exponential expo",
                                           "circular circle circ",
                                           "back",
                                           "elastic",
                                           "bounce"};
    static const char *const modes[] = {"out-in", "in-out", "out", "in"};
    const char *start = reader->at;
    int family = tween__choose(reader, families, TWEEN__FAMILIES);
    int mode = family < 0 ? tween__choose(reader, modes, 4) : -1;
    if (family >= 0) {
        bool again = family == 0 && name->family == 0; // as in "Linear.easeNone"
        tween__require(reader, name->family < 0 || again, start, TWEEN__TWO_EASES);
        name->family = family;
        name->power = tween__peek(start) == 'p';
    } else if (mode >= 0) {
        tween__require(reader, name->mode < 0, start, TWEEN__TWO_EASES);
        tween__require(reader, mode > 0, start, "there is no out-in ease");
        name->mode = 3 - mode;
    } else if (tween__take_word(reader, "ease-type ease easing")) {
        tween__require(reader, !name->ease || !name->spaced, start, TWEEN__TWO_EASES);
        name->ease = true;
    } else if (tween__take_word(reader, "trans")) {
        name->godot = true;
    } else {
        return tween__take_word(reader, "tween");
    }
    return true;
}

static tween__name tween__read_name(tween__reader *reader) {
    tween__name name = {-1, -1, false, false, false, false};
    const char *end = reader->at;
    bool spaced = false;
    while (tween__read_name_word(reader, &name)) {
        end = reader->at;
        spaced = name.spaced;
        do {
            name.spaced = name.spaced || (tween__peek(reader->at) == ' ' && !name.godot);
        } while (tween__take(reader, name.godot ? "-_.:, " : "-_.: "));
    }
    // What followed the last word joined nothing.
    reader->at = reader->cause ? reader->at : end;
    name.spaced = spaced;
    return name;
}

static tween_curve tween__css_keyword(int mode) {
    if (mode < 0) {
        return tween_cubic_bezier(0.25f, 0.1f, 0.25f, 1);
    }
    return tween_cubic_bezier(mode == TWEEN__OUT ? 0 : 0.42f, 0, mode == TWEEN__IN ? 1 : 0.58f, 1);
}

static tween_curve tween__read_ease(tween__reader *reader) {
    const char *start = reader->at;
    tween__name name = tween__read_name(reader);
    int mode = name.mode < 0 && name.power ? (int)TWEEN__OUT : name.mode;
    tween_ease ease = (tween_ease)(name.family > 0 && mode >= 0 ? name.family * 3 - 2 + mode : 0);
    bool known = (name.family >= 0 || name.ease) && strchr(" \"(),;/", tween__peek(reader->at));
    tween__require(reader, tween__peek(reader->at) != TWEEN__FOREIGN, reader->at, "");
    tween__require(reader, known, start,
                   "expected the name of an ease, cubic-bezier(), steps() or linear()");
    tween__require(reader, name.family != 0 || !name.spaced, start, TWEEN__TWO_EASES);
    tween__require(reader, name.family <= 0 || mode >= 0, start,
                   "the ease needs in, out or in-out");
    if (tween__take_mark(reader, "(")) {
        return name.family == 0 ? tween__read_linear(reader) : tween__read_tuning(reader, ease);
    }
    return name.family < 0 ? tween__css_keyword(mode) : tween_curve_ease(ease);
}

// -- The whole text ----------------------------------------------------------

static tween_curve tween__read_curve(tween__reader *reader) {
    static const char *const words[] = {"step-end", "step-start", "steps", "cubic-bezier"};
    int word = tween__choose(reader, words, 4);
    if (word < 2) {
        return word < 0 ? tween__read_ease(reader) : tween_curve_steps(1, (tween_jump)word);
    }
    tween__expect(reader, "(", "expected '('");
    return word == 2 ? tween__read_steps(reader) : tween__read_bezier(reader);
}

TWEEN__SMALL tween_curve tween__read_text(tween__reader *reader) {
    bool quoted = tween__take_mark(reader, "\"");
    const char *start = reader->at;
    tween_curve curve;
    tween__require(reader, *start != '\0', start, "the text is empty");
    curve = tween__read_curve(reader);
    tween__require(reader, !tween__curve_fault(&curve), start, tween__curve_fault(&curve));
    if (quoted) {
        tween__take_mark(reader, ";");
        tween__expect(reader, "\"", "expected a closing quote");
    }
    tween__take_mark(reader, ";");
    tween__require(reader, !*reader->at, reader->at, "more text follows the curve");
    return curve;
}

// A comma too many, or a semicolon between numbers, is mostly a sign of decimal commas.
static tween_curve tween__failure(const tween__reader *reader, const char *text) {
    bool at_mark = *reader->place == ',' || *reader->place == ';';
    const char *comma = at_mark ? tween__decimal_comma(text, reader->place) : NULL;
    int position = 1;
    for (; text < (comma ? comma : reader->place); position++) {
        tween__next_char(&text);
    }
    return tween__bad_curve(comma ? TWEEN__DECIMAL_COMMA : reader->cause, position);
}

tween_curve tween_curve_parse_ex(const tween_parse_opts *opts) {
    tween__reader reader = {NULL, NULL, NULL, NULL, 0, 0, 0, 0}, trial;
    if (!opts || !opts->text) {
        return tween__bad_curve("the text is NULL", 0);
    }
    for (int i = 0; opts->text[i]; i++) {
        if (i == TWEEN_MAX_TEXT) {
            return tween__bad_curve("the text is longer than 65536 bytes", 0);
        }
    }
    reader.at = opts->text;
    reader.capacity = opts->points ? opts->capacity : 0;
    // A trial first, so that a slip in a reloaded file does not spoil points that are in use.
    trial = reader;
    tween__read_text(&trial);
    reader.points = opts->points;
    return trial.cause ? tween__failure(&trial, opts->text) : tween__read_text(&reader);
}

// == Keys ====================================================================

// Does key `index` count at `time`, and have another after it?
TWEEN__HOT bool tween__is_on_way(const tween_key *keys, int count, int index, float time) {
    return index + 1 < count && keys[index].time <= time && time < keys[index + 1].time;
}

// The key that counts at `time`. `hint` is any key; playing, it is mostly the right one or the one
// before.
static int tween__find_key(const tween_key *keys, int count, float time, int hint) {
    for (int i = hint; i < hint + 2; i++) {
        if (tween__is_on_way(keys, count, i, time)) {
            return i;
        }
    }
    return tween__search(&keys->time, sizeof *keys, count, time);
}

// Whether the value of key `index` holds at `time`.
TWEEN__HOT bool tween__key_holds(const tween_key *keys, int count, int index, float time) {
    return index + 1 == count || !(time >= keys[index].time);
}

TWEEN__HOT float tween__key_fraction(const tween_key *key, float time) {
    return (time - key->time) / (key[1].time - key->time);
}

TWEEN__HOT bool tween__has_named_ease(const tween_key *key) {
    return !(TWEEN__RARELY(key->curve) && key->curve->kind) &&
           TWEEN__ENUM(key->ease) < TWEEN_EASE_COUNT;
}

// The eased progress from key `index` toward the next, or 0 where the key's own value holds.
static float tween__key_progress(const tween_key *keys, int count, int index, float time) {
    const tween_key *key = keys + index;
    float t;
    if (tween__key_holds(keys, count, index, time)) {
        return 0;
    }
    t = tween__key_fraction(key, time);
    return tween__has_named_ease(key) ? tween_ease_apply(key->ease, t)
                                      : tween_curve_apply(key->curve, t);
}

// Of either sign. Cheaper than a compare, which has to allow for NaN.
TWEEN__HOT bool tween__is_zero(float value) {
    return !(tween__bits(value) << 1);
}

TWEEN__HOT float tween__blend_key(const tween_key *key, float progress) {
    return TWEEN__RARELY(tween__is_zero(progress))
               ? key->value
               : tween__lerp(key->value, key[1].value, progress);
}

float tween_keys_sample(const tween_key *keys, int count, float time) {
    int index;
    if (!keys || count <= 0) {
        return 0;
    }
    index = tween__find_key(keys, count, time, 0);
    return tween__blend_key(keys + index, tween__key_progress(keys, count, index, time));
}

// Why a key cannot be played, or NULL.
static const char *tween__key_fault(const tween_key *keys, int index) {
    const tween_key *key = keys + index;
    if (!tween__is_finite(key->time) || !tween__is_finite(key->value)) {
        return "its time or value is NaN or infinite";
    }
    if (index > 0 && key->time < key[-1].time) {
        return "the keys are not sorted by time";
    }
    if (TWEEN__ENUM(key->ease) >= TWEEN_EASE_COUNT) {
        return "its ease is unknown";
    }
    return key->curve ? tween__curve_fault(key->curve) : NULL;
}

// == Colours =================================================================
// As CSS Color 4 mixes them. The constants of Oklab are Bjorn Ottosson's.
//
// A mix is prepared once, into a row of floats called its form, and then blended for each `t`.
// Lanes keep their forms in columns of eight, so a blend reads either eight forms or one.

typedef struct tween__forms {
    const float *first;
    bool in_columns;
} tween__forms;

#define tween__column(forms, index)                                        \
    ((forms).in_columns ? tween__load((forms).first + (size_t)8 * (index)) \
                        : tween__splat((forms).first[index]))

TWEEN__KERNEL tween__forms tween__one_form(const float *form) {
    tween__forms forms = {form, false};
    return forms;
}

// The form of a straight line is a start and a span for each component.
#define tween__blend_line(forms, component, t)                           \
    tween__mul_add(tween__column(forms, (size_t)2 * (component) + 1), t, \
                   tween__column(forms, (size_t)2 * (component)))

// The sRGB curve, mirrored below 0.
TWEEN__KERNEL tween__wide tween__to_linear(tween__wide c) {
    tween__wide size = tween__abs(c);
    tween__wide curved =
        tween__power(tween__scale(tween__add(size, tween__splat(0.055f)), 1 / 1.055f), 2.4f);
    return tween__select(tween__less(tween__splat(0.04045f), size),
                         tween__or(curved, tween__sign(c)), tween__scale(c, 1 / 12.92f));
}

TWEEN__KERNEL tween__wide tween__from_linear(tween__wide c) {
    tween__wide curved = tween__exp2(tween__scale(tween__log2(tween__abs(c)), 1 / 2.4f));
    curved = tween__or(tween__horner(curved, tween__splat(1.055f), -0.055f), tween__sign(c));
    return tween__select(tween__less(tween__splat(0.0031308f), tween__abs(c)), curved,
                         tween__scale(c, 12.92f));
}

TWEEN__KERNEL tween__wide tween__weigh(const tween__wide c[3], float a, float b, float d) {
    return tween__add(tween__add(tween__scale(c[0], a), tween__scale(c[1], b)),
                      tween__scale(c[2], d));
}

TWEEN__KERNEL tween__wide tween__cube(tween__wide x) {
    return tween__mul(tween__mul(x, x), x);
}

// For a colour in each quad, as its product with a matrix that is given by columns.
TWEEN__KERNEL tween__wide tween__transform_color(tween__wide c, const float matrix[3][4]) {
    tween__wide sum = tween__mul(tween__spread(c, 0), tween__load_twice(matrix[0]));
    sum = tween__mul_add(tween__spread(c, 1), tween__load_twice(matrix[1]), sum);
    return tween__mul_add(tween__spread(c, 2), tween__load_twice(matrix[2]), sum);
}

// For a colour in each quad.
TWEEN__KERNEL tween__wide tween__linear_to_oklab(tween__wide c) {
    static const float to_cones[3][4] = {{0.4122214708f, 0.2119034982f, 0.0883024619f, 0},
                                         {0.5363325363f, 0.6806995451f, 0.2817188376f, 0},
                                         {0.0514459929f, 0.1073969566f, 0.6299787005f, 0}};
    static const float to_lab[3][4] = {{0.2104542553f, 1.9779984951f, 0.0259040371f, 0},
                                       {0.7936177850f, -2.4285922050f, 0.7827717662f, 0},
                                       {-0.0040720468f, 0.4505937099f, -0.8086757660f, 0}};
    tween__wide cones = tween__transform_color(c, to_cones);
    return tween__transform_color(tween__or(tween__power(cones, 1.0f / 3), tween__sign(cones)),
                                  to_lab);
}

TWEEN__KERNEL void tween__oklab_to_linear(tween__wide c[3]) {
    tween__wide cone[3];
    cone[0] = tween__cube(tween__weigh(c, 1, 0.3963377774f, 0.2158037573f));
    cone[1] = tween__cube(tween__weigh(c, 1, -0.1055613458f, -0.0638541728f));
    cone[2] = tween__cube(tween__weigh(c, 1, -0.0894841775f, -1.2914855480f));
    c[0] = tween__weigh(cone, 4.0767416621f, -3.3077115913f, 0.2309699292f);
    c[1] = tween__weigh(cone, -1.2684380046f, 2.6097574011f, -0.3413193965f);
    c[2] = tween__weigh(cone, -0.0041960863f, -0.7034186147f, 1.7076147010f);
}

// Where a space has a hue it comes third, in turns. These two return false for a grey.
static bool tween__rgb_to_hsl(float c[3]) {
    float r = c[0], g = c[1], b = c[2];
    float high = r > g ? (r > b ? r : b) : (g > b ? g : b);
    float low = r < g ? (r < b ? r : b) : (g < b ? g : b);
    float span = high - low, light = (high + low) / 2, room = light < 0.5f ? light : 1 - light;
    c[0] = span > 0 && room != 0 ? (high - light) / room : 0;
    c[1] = light;
    c[2] = 0;
    if (span > 0) {
        c[2] = (high == r   ? (g - b) / span
                : high == g ? (b - r) / span + 2
                            : (r - g) / span + 4) /
               6;
    }
    if (c[0] < 0) { // far outside the gamut
        c[0] = -c[0];
        c[2] += 0.5f;
    }
    return c[0] > 1e-5f;
}

static bool tween__oklab_to_oklch(float c[3]) {
    TWEEN__UNFUSED
    double a = (double)c[1], b = (double)c[2];
    c[1] = (float)sqrt(a * a + b * b);
    c[2] = (float)tween__atan2_turns(b, a);
    return c[1] >= 1e-4f;
}

// The channel that is strongest at the hue `peak`.
TWEEN__KERNEL tween__wide tween__hsl_channel(const tween__wide c[3], float peak) {
    tween__wide reach = tween__mul(c[0], tween__min(c[1], tween__one_minus(c[1])));
    tween__wide away = tween__abs(tween__quarters(tween__sub(c[2], tween__splat(peak))));
    tween__wide share = tween__saturate(tween__horner(away, tween__splat(1.5f), -1));
    return tween__mul_add(reach, tween__horner(share, tween__splat(-2), 1), c[1]);
}

// Takes both ends of a mix from sRGB to linear light or on to Oklab, each in a quad.
TWEEN__KERNEL void tween__to_light_kernel(float ends[2][4], bool oklab) {
    for (int i = 0; i < 2; i += TWEEN__WIDTH / 4) {
        tween__wide c =
            tween__to_linear(tween__join(tween__quad_load(ends[i]), tween__quad_load(ends[1])));
        c = oklab ? tween__linear_to_oklab(c) : c;
        tween__quad_store(ends[i + TWEEN__WIDTH / 4 - 1], tween__half(c, 1), 3);
        tween__quad_store(ends[i], tween__half(c, 0), 3);
    }
}
TWEEN__DISPATCH(void, , tween__to_light, (float ends[2][4], bool oklab), (ends, oklab))

// The same angle, within half a `turn` of 0.
static float tween__wrap(double angle, double turn) {
    TWEEN__UNFUSED
    return (float)(fabs(angle) <= turn / 2 ? angle : angle - turn * floor(angle / turn + 0.5));
}

// A grey takes the hue of the other end, and the hue goes the short way.
static void tween__match_hues(float ends[2][4], unsigned space) {
    bool has_hue[2];
    float gap;
    for (int i = 0; i < 2; i++) {
        has_hue[i] =
            space == TWEEN_HSL ? tween__rgb_to_hsl(ends[i]) : tween__oklab_to_oklch(ends[i]);
        ends[i][2] += ends[i][2] < 0 ? 1.0f : 0.0f;
    }
    ends[0][2] = ends[!has_hue[0]][2];
    gap = ends[has_hue[1]][2] - ends[0][2]; // opposite hues stay so, however they were rounded
    ends[1][2] = ends[0][2] + (fabsf(gap) > 0.500001f ? tween__wrap((double)gap, 1) : gap);
}

// Equal alphas cancel, and are left out so that a clear colour keeps its channels.
static void tween__prepare_color(float form[8], float ends[2][4], unsigned space) {
    TWEEN__UNFUSED
    if (space != TWEEN_SRGB && space != TWEEN_HSL) {
        tween__to_light(ends, space != TWEEN_LINEAR_RGB);
    }
    if (space >= TWEEN_OKLCH) {
        tween__match_hues(ends, space);
    }
    for (size_t i = 0; i < 4; i++) {
        bool weighed = ends[0][3] != ends[1][3] && i < (space >= TWEEN_OKLCH ? 2U : 3U);
        form[2 * i] = ends[0][i] * (weighed ? ends[0][3] : 1);
        form[2 * i + 1] = ends[1][i] * (weighed ? ends[1][3] : 1) - form[2 * i];
    }
}

TWEEN__KERNEL void tween__blend_color(tween__wide out[4], tween__forms forms, tween__wide t,
                                      unsigned space) {
    tween__wide c[3], alpha = tween__blend_line(forms, 3, t), one = tween__splat(1), weight;
    tween__wide equal =
        tween__negative(tween__int_sub(tween__abs(tween__column(forms, 7)), tween__splat_bits(1)));
    tween__wide clear = tween__less(tween__abs(alpha), tween__splat(1e-20f));
    weight = tween__div(one, tween__select(tween__or(equal, clear), one, alpha));
    c[0] = tween__mul(tween__blend_line(forms, 0, t), weight);
    c[1] = tween__mul(tween__blend_line(forms, 1, t), weight);
    c[2] = tween__mul(tween__blend_line(forms, 2, t), space >= TWEEN_OKLCH ? one : weight);
    if (space == TWEEN_OKLCH) {
        tween__wide chroma = tween__positive_part(c[1]);
        c[1] = tween__mul(chroma, tween__cos_turns(c[2]));
        c[2] = tween__mul(chroma, tween__sin_turns(c[2]));
    }
    if (space == TWEEN_OKLAB || space == TWEEN_OKLCH) {
        tween__oklab_to_linear(c);
    }
    if (space == TWEEN_HSL) {
        out[0] = tween__hsl_channel(c, 0);
        out[1] = tween__hsl_channel(c, 1.0f / 3);
        out[2] = tween__hsl_channel(c, 2.0f / 3);
    } else if (space == TWEEN_SRGB) {
        out[0] = c[0];
        out[1] = c[1];
        out[2] = c[2];
    } else if (forms.in_columns) {
        for (int i = 0; i < 3; i++) {
            out[i] = tween__from_linear(c[i]);
        }
    } else { // one colour has room for its channels side by side
        tween__quad channels =
            tween__quad_set(tween__first(c[0]), tween__first(c[1]), tween__first(c[2]), 1);
        out[0] = tween__from_linear(tween__join(channels, channels));
        out[1] = tween__spread(out[0], 1);
        out[2] = tween__spread(out[0], 2);
    }
    out[3] = alpha;
}

TWEEN__KERNEL tween__wide tween__to_byte(tween__wide c, int place) {
    static const uint32_t one = 1;
    tween__wide byte = tween__to_int(tween__horner(tween__saturate(c), tween__splat(255), 0.5f));
    return tween__shift_left(byte, 8 * (*(const uint8_t *)&one ? place : 3 - place));
}

// Four channels as four bytes, in the order of memory.
TWEEN__KERNEL tween__wide tween__to_bytes(const tween__wide c[4]) {
    return tween__or(tween__or(tween__to_byte(c[0], 0), tween__to_byte(c[1], 1)),
                     tween__or(tween__to_byte(c[2], 2), tween__to_byte(c[3], 3)));
}

TWEEN__KERNEL void tween__store_first(float out[4], const tween__wide c[4]) {
    tween__quad_store(out,
                      tween__quad_set(tween__first(c[0]), tween__first(c[1]), tween__first(c[2]),
                                      tween__first(c[3])),
                      4);
}

TWEEN__KERNEL void tween__color_at_kernel(void *out, const float form[8], float t, unsigned space,
                                          bool bytes) {
    tween__wide c[4];
    tween__blend_color(c, tween__one_form(form), tween__splat(t), space);
    if (bytes) {
        tween__quad_store(out, tween__half(tween__to_bytes(c), 0), 1);
    } else {
        tween__store_first((float *)out, c);
    }
}
TWEEN__DISPATCH(void, , tween__color_at,
                (void *out, const float form[8], float t, unsigned space, bool bytes),
                (out, form, t, space, bytes))

// == Rotations ===============================================================
// The form of an arc is its start, the unit quaternion a quarter circle further on, and its length
// in turns. That is exact for any `t`, as eases that overshoot need.

TWEEN__HOT double tween__dot4(const double a[4], const double b[4]) {
    TWEEN__UNFUSED
    return (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3]);
}

// A zero quaternion counts as no rotation.
TWEEN__HOT void tween__unit_rotation(double out[4], const float q[4]) {
    double square, scale;
    for (int i = 0; i < 4; i++) {
        out[i] = (double)q[i];
    }
    square = tween__dot4(out, out);
    scale = square > 0 ? 1 / sqrt(square) : 0;
    for (int i = 0; i < 4; i++) {
        out[i] *= scale;
    }
    if (TWEEN__RARELY(!(square > 0))) {
        out[3] = 1;
    }
}

static void tween__prepare_arc(float form[9], const float a[4], const float b[4]) {
    TWEEN__UNFUSED
    double from[4], aside[4], along, across, scale;
    tween__unit_rotation(from, a);
    tween__unit_rotation(aside, b);
    along = tween__dot4(from, aside);
    for (int i = 0; i < 4; i++) {
        aside[i] -= from[i] * along;
    }
    across = sqrt(tween__dot4(aside, aside));
    scale = across > 1e-12 ? (along < 0 ? -1 : 1) / across : 0;
    for (int i = 0; i < 4; i++) {
        form[i] = (float)from[i];
        form[4 + i] = (float)(aside[i] * scale);
    }
    form[8] = (float)tween__atan2_turns(across, fabs(along));
}

TWEEN__KERNEL void tween__blend_arc(tween__wide out[4], tween__forms forms, tween__wide t) {
    tween__wide turns = tween__mul(tween__column(forms, 8), t);
    tween__wide c = tween__cos_turns(turns), s = tween__sin_turns(turns);
    out[0] = tween__mul_add(tween__column(forms, 0), c, tween__mul(tween__column(forms, 4), s));
    out[1] = tween__mul_add(tween__column(forms, 1), c, tween__mul(tween__column(forms, 5), s));
    out[2] = tween__mul_add(tween__column(forms, 2), c, tween__mul(tween__column(forms, 6), s));
    out[3] = tween__mul_add(tween__column(forms, 3), c, tween__mul(tween__column(forms, 7), s));
}

TWEEN__KERNEL void tween__arc_at_kernel(float out[4], const float form[9], float t) {
    tween__wide q[4];
    tween__blend_arc(q, tween__one_form(form), tween__splat(t));
    tween__store_first(out, q);
}
TWEEN__DISPATCH(void, , tween__arc_at, (float out[4], const float form[9], float t), (out, form, t))

// Leaves the bits alone where the length is already right.
static void tween__normalise(float q[4]) {
    TWEEN__UNFUSED
    double unit[4];
    if (fabsf((q[0] * q[0] + q[1] * q[1]) + (q[2] * q[2] + q[3] * q[3]) - 1) > 2e-6f) {
        tween__unit_rotation(unit, q);
        for (int i = 0; i < 4; i++) {
            q[i] = (float)unit[i];
        }
    }
}

// Turns `q` further by `by`.
static void tween__rotate(float out[4], const float by[4], const float q[4]) {
    TWEEN__UNFUSED
    float x = by[3] * q[0] + by[0] * q[3] + (by[1] * q[2] - by[2] * q[1]);
    float y = by[3] * q[1] + by[1] * q[3] + (by[2] * q[0] - by[0] * q[2]);
    float z = by[3] * q[2] + by[2] * q[3] + (by[0] * q[1] - by[1] * q[0]);
    float w = by[3] * q[3] - by[0] * q[0] - (by[1] * q[1] + by[2] * q[2]);
    tween__quad_store(out, tween__quad_set(x, y, z, w), 4);
    tween__normalise(out);
}

// == Matrices ================================================================
// A transform is split, as CSS does, into a rotation and an upper triangle of scale and shear. The
// rotation goes along its arc; the triangle, the translation and any perspective go straight.

// The straight parts: the last column, the rest of the last row, then the triangle by columns.
enum { TWEEN__LAST_ROW = 4, TWEEN__TRIANGLE = 7, TWEEN__STRAIGHT_PARTS = 13 };

typedef struct tween__mat4_form {
    float ends[2][TWEEN__STRAIGHT_PARTS];
    float arc[9];
} tween__mat4_form;

// Unit axes at right angles. One that is still missing is zero.
typedef struct tween__frame {
    double axes[3][3];
    int spare; // an axis that the matrix flattens, and so may point either way; or -1
} tween__frame;

static double tween__dot3(const double a[3], const double b[3]) {
    TWEEN__UNFUSED
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static void tween__widen3(double out[3], const float from[3]) {
    for (int i = 0; i < 3; i++) {
        out[i] = (double)from[i];
    }
}

// Makes a missing axis from the part of `toward` that the others leave, unless that is only noise.
TWEEN__COLD bool tween__set_axis(tween__frame *frame, int axis, const double toward[3]) {
    TWEEN__UNFUSED
    double rest[3] = {toward[0], toward[1], toward[2]}, length;
    for (int other = 0; other < 3; other++) {
        double along = tween__dot3(rest, frame->axes[other]);
        for (int i = 0; i < 3; i++) {
            rest[i] -= along * frame->axes[other][i];
        }
    }
    length = sqrt(tween__dot3(rest, rest));
    if (length <= 1e-6 * sqrt(tween__dot3(toward, toward))) {
        return false;
    }
    for (int i = 0; i < 3; i++) {
        frame->axes[axis][i] = rest[i] / length;
    }
    return true;
}

TWEEN__COLD tween__frame tween__frame_of(const float matrix[16]) {
    tween__frame frame = {{{0}}, -1};
    for (int axis = 0; axis < 3; axis++, matrix += 4) {
        double column[3];
        tween__widen3(column, matrix);
        frame.spare = tween__set_axis(&frame, axis, column) ? frame.spare : axis;
    }
    return frame;
}

// Borrows the missing axes, so that what grows from a scale of 0 does not spin on the way.
TWEEN__COLD void tween__fill_frame(tween__frame *frame, const tween__frame *other) {
    static const double world[3][3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (int turn = 0; turn < 6; turn++) {
        for (int axis = 0; axis < 3; axis++) {
            int from = (axis + turn) % 3;
            if (tween__dot3(frame->axes[axis], frame->axes[axis]) == 0) {
                tween__set_axis(frame, axis, turn < 3 ? other->axes[from] : world[from]);
            }
        }
    }
}

TWEEN__COLD bool tween__is_mirrored(const tween__frame *frame) {
    TWEEN__UNFUSED
    const double *x = frame->axes[0], *y = frame->axes[1];
    double z[3] = {x[1] * y[2] - x[2] * y[1], x[2] * y[0] - x[0] * y[2], x[0] * y[1] - x[1] * y[0]};
    return tween__dot3(z, frame->axes[2]) < 0;
}

static void tween__flip_axis(tween__frame *frame, int axis) {
    for (int i = 0; i < 3; i++) {
        frame->axes[axis][i] = -frame->axes[axis][i];
    }
}

static int tween__most_opposed_axis(const tween__frame *a, const tween__frame *b) {
    int most = 0;
    for (int axis = 1; axis < 3; axis++) {
        if (tween__dot3(a->axes[axis], b->axes[axis]) < tween__dot3(a->axes[most], b->axes[most])) {
            most = axis;
        }
    }
    return most;
}

// No rotation mirrors, so a scale must. The axis that leaves the least to turn is the one to flip.
static void tween__unmirror(tween__frame *a, tween__frame *b) {
    if (tween__is_mirrored(a) != tween__is_mirrored(b)) {
        tween__frame *frame = a->spare >= 0 ? a : b;
        tween__flip_axis(frame, frame->spare >= 0 ? frame->spare : tween__most_opposed_axis(a, b));
    }
    if (tween__is_mirrored(a)) {
        tween__flip_axis(a, 0);
        tween__flip_axis(b, 0);
    }
}

// Each row of the table is a multiple of the quaternion. The longest is the most exact.
static void tween__frame_rotation(float out[4], const tween__frame *frame) {
    const double *x = frame->axes[0], *y = frame->axes[1], *z = frame->axes[2];
    double table[4][4] = {{1 + x[0] - y[1] - z[2], x[1] + y[0], z[0] + x[2], y[2] - z[1]},
                          {x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]},
                          {z[0] + x[2], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]},
                          {y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]}};
    int best = 0;
    for (int i = 1; i < 4; i++) {
        best = table[i][i] > table[best][best] ? i : best;
    }
    for (int i = 0; i < 4; i++) {
        out[i] = (float)(table[best][i] / (2 * sqrt(table[best][best])));
    }
}

TWEEN__COLD void tween__straight_parts(float *parts, const float matrix[16],
                                       const tween__frame *frame) {
    float *triangle = parts + TWEEN__TRIANGLE;
    memcpy(parts, matrix + 12, 4 * sizeof(float));
    for (int i = 0; i < 3; i++, matrix += 4) {
        double column[3];
        tween__widen3(column, matrix);
        parts[TWEEN__LAST_ROW + i] = matrix[3];
        for (int axis = 0; axis <= i; axis++) {
            *triangle++ = (float)tween__dot3(frame->axes[axis], column);
        }
    }
}

static void tween__mat4_prepare(tween__mat4_form *form, const float a[16], const float b[16]) {
    tween__frame from = tween__frame_of(a), to = tween__frame_of(b);
    float rotations[2][4];
    tween__fill_frame(&from, &to);
    tween__fill_frame(&to, &from);
    tween__unmirror(&from, &to);
    tween__straight_parts(form->ends[0], a, &from);
    tween__straight_parts(form->ends[1], b, &to);
    tween__frame_rotation(rotations[0], &from);
    tween__frame_rotation(rotations[1], &to);
    tween__prepare_arc(form->arc, rotations[0], rotations[1]);
}

// 1 past half-way, and otherwise 0. On x86 a compare would make each lane wait for the one before.
TWEEN__HOT uint32_t tween__is_late(float t) {
    return tween__bits(0.5f - t) >> 31;
}

// Four parts, counted from the nearer end: both ends are then exact, and so is what never changes.
TWEEN__KERNEL tween__quad tween__mix_parts(const tween__mat4_form *form, int first, float t) {
    const float shares[2] = {t, 1 - t};
    uint32_t end = tween__is_late(t);
    tween__quad from = tween__quad_load(form->ends[end] + first);
    tween__quad span = tween__quad_sub(tween__quad_load(form->ends[end ^ 1] + first), from);
    return tween__quad_add(from, tween__quad_mul(span, tween__quad_splat(shares[end])));
}

TWEEN__HOT tween__quad tween__quad_scale(tween__quad a, float factor) {
    return tween__quad_mul(a, tween__quad_splat(factor));
}

// Lane `i` in all four.
#define TWEEN__LANE(quad, i) TWEEN__PICK(quad, quad, i, i, i, i)

TWEEN__KERNEL tween__quad tween__quad_mul_add(tween__quad a, tween__quad b, tween__quad c) {
    return tween__quad_add(tween__quad_mul(a, b), c);
}

// Where a unit quaternion turns x, y and z. Each is a row of the identity and two products.
TWEEN__KERNEL void tween__rotated_axes(tween__quad axes[3], tween__quad q) {
    tween__quad a = tween__quad_mul(TWEEN__PICK(q, q, 1, 0, 3, 3), tween__quad_set(-2, 2, -2, 0));
    tween__quad b = tween__quad_mul(TWEEN__PICK(q, q, 2, 3, 0, 0), tween__quad_set(-2, 2, 2, 0));
    tween__quad c = tween__quad_mul(TWEEN__PICK(q, q, 3, 2, 1, 1), tween__quad_set(-2, -2, 2, 0));
    tween__quad x = TWEEN__LANE(q, 0), y = TWEEN__LANE(q, 1), z = TWEEN__LANE(q, 2);
    axes[0] = tween__quad_add(tween__quad_mul_add(a, y, tween__quad_set(1, 0, 0, 0)),
                              tween__quad_mul(b, z));
    axes[1] = tween__quad_sub(tween__quad_mul_add(c, z, tween__quad_set(0, 1, 0, 0)),
                              tween__quad_mul(a, x));
    axes[2] = tween__quad_sub(tween__quad_set(0, 0, 1, 0),
                              tween__quad_mul_add(b, x, tween__quad_mul(c, y)));
}

// `cosine` and `sine` are of the angle that it has gone along its arc.
TWEEN__KERNEL void tween__compose_mat4(float out[16], const tween__mat4_form *form, float t,
                                       float cosine, float sine) {
    tween__quad row = tween__mix_parts(form, TWEEN__LAST_ROW, t); // and then the scale of x
    tween__quad y = tween__mix_parts(form, TWEEN__TRIANGLE + 1, t);
    tween__quad z = tween__mix_parts(form, TWEEN__TRIANGLE + 2, t); // from its second lane
    tween__quad last = tween__quad_set(0, 0, 0, 1), axes[3], sum;
    tween__rotated_axes(axes,
                        tween__quad_add(tween__quad_scale(tween__quad_load(form->arc), cosine),
                                        tween__quad_scale(tween__quad_load(form->arc + 4), sine)));
    sum = tween__quad_mul(last, TWEEN__LANE(row, 0));
    tween__quad_store(out, tween__quad_mul_add(axes[0], TWEEN__LANE(row, 3), sum), 4);
    sum =
        tween__quad_mul_add(axes[0], TWEEN__LANE(y, 0), tween__quad_mul(last, TWEEN__LANE(row, 1)));
    tween__quad_store(out + 4, tween__quad_mul_add(axes[1], TWEEN__LANE(y, 1), sum), 4);
    sum =
        tween__quad_mul_add(axes[0], TWEEN__LANE(z, 1), tween__quad_mul(last, TWEEN__LANE(row, 2)));
    sum = tween__quad_mul_add(axes[1], TWEEN__LANE(z, 2), sum);
    tween__quad_store(out + 8, tween__quad_mul_add(axes[2], TWEEN__LANE(z, 3), sum), 4);
    tween__quad_store(out + 12, tween__mix_parts(form, 0, t), 4);
}

// Up to eight, whose angles are worked out together. A cosine is a sine a quarter turn on.
TWEEN__KERNEL void tween__blend_matrices_kernel(void *const *outs,
                                                const tween__mat4_form *const *forms,
                                                const float *t, size_t count) {
    TWEEN__UNFUSED
    float waves[16] = {0};
    for (size_t i = 0; i < count; i++) {
        waves[i] = forms[i]->arc[8] * t[i] + 0.25f;
        waves[8 + i] = forms[i]->arc[8] * t[i] + 0; // never -0
    }
    for (size_t i = 0; i < 16; i += TWEEN__WIDTH) {
        tween__store(waves + i, tween__sin_turns(tween__load(waves + i)));
    }
    for (size_t i = 0; i < count; i++) {
        tween__compose_mat4((float *)outs[i], forms[i], t[i], waves[i], waves[8 + i]);
    }
}
TWEEN__DISPATCH(void, , tween__blend_matrices,
                (void *const *outs, const tween__mat4_form *const *forms, const float *t,
                 size_t count),
                (outs, forms, t, count))

// == Values ==================================================================
// What each kind of value is, and how two of a kind mix, add and differ.

// Up to TWEEN__COLOR these are in the order of tween_types. A colour's space adds to its kind.
enum {
    TWEEN__FLOAT,
    TWEEN__VEC2,
    TWEEN__VEC3,
    TWEEN__VEC4,
    TWEEN__ANGLE,
    TWEEN__DEGREES,
    TWEEN__QUAT,
    TWEEN__DOUBLE,
    TWEEN__INT8,
    TWEEN__INT32 = TWEEN__INT8 + 4,
    TWEEN__INT64 = TWEEN__INT8 + 6,
    TWEEN__MAT4 = TWEEN__INT8 + 8,
    TWEEN__COLOR,
    TWEEN__RGBA8 = TWEEN__COLOR + 5,
    TWEEN__CUSTOM = TWEEN__RGBA8 + 5,
    TWEEN__WAIT, // the rest have no value
    TWEEN__SEQUENCE,
    TWEEN__GROUP
};

// Room for any value, aligned for any.
typedef union tween__value {
    float f[16];
    unsigned char bytes[64];
    double d;
    long double alignment;
} tween__value;

TWEEN__HOT size_t tween__kind_size(unsigned kind) {
    static const uint8_t sizes[] = {4,  8,  12, 16, 4,  4,  16, 8, 1, 1, 2, 2, 4, 4, 8, 8,
                                    64, 16, 16, 16, 16, 16, 4,  4, 4, 4, 4, 0, 0, 0, 0};
    return sizes[kind];
}

// A float counts as a vector of one.
TWEEN__HOT bool tween__is_vector(unsigned kind) {
    return kind <= TWEEN__VEC4;
}

// Of a vector.
TWEEN__HOT unsigned tween__components(unsigned kind) {
    return kind + 1;
}

TWEEN__HOT bool tween__is_integer(unsigned kind) {
    return kind >= TWEEN__INT8 && kind < TWEEN__MAT4;
}

TWEEN__HOT bool tween__is_color(unsigned kind) {
    return kind >= TWEEN__COLOR && kind < TWEEN__CUSTOM;
}

// How many floats it is made of, if it is.
TWEEN__HOT size_t tween__kind_floats(unsigned kind) {
    bool floats = kind <= TWEEN__QUAT || (kind >= TWEEN__MAT4 && kind < TWEEN__RGBA8);
    return floats ? tween__kind_size(kind) / sizeof(float) : 0;
}

// How many variables it is: each component of a vector or colour can be taken over by itself.
TWEEN__HOT unsigned tween__kind_parts(unsigned kind) {
    return tween__is_vector(kind)  ? tween__components(kind)
           : tween__is_color(kind) ? 4
                                   : kind < TWEEN__WAIT;
}

// memcpy, without the call for the commonest size.
TWEEN__HOT void tween__copy(void *to, const void *from, size_t size) {
    if (size == sizeof(float)) {
        memcpy(to, from, sizeof(float));
    } else {
        memcpy(to, from, size);
    }
}

TWEEN__HOT bool tween__are_same(const void *a, const void *b, size_t size) {
    return !(TWEEN__FAVOUR(size == sizeof(float)) ? memcmp(a, b, sizeof(float))
                                                  : memcmp(a, b, size));
}

// -- Integers ----------------------------------------------------------------
// Each is handled as its distance above the least of its type, which makes them all alike.

TWEEN__HOT uint64_t tween__integer_top(unsigned kind) {
    return UINT64_MAX >> (64 - 8 * tween__kind_size(kind));
}

TWEEN__HOT uint64_t tween__integer_bias(unsigned kind) {
    return (kind - TWEEN__INT8) % 2 ? 0 : tween__integer_top(kind) / 2 + 1;
}

TWEEN__HOT uint64_t tween__load_integer(unsigned kind, const void *value) {
    union {
        uint8_t u8;
        uint16_t u16;
        uint32_t u32;
        uint64_t u64;
    } as;
    switch (tween__kind_size(kind)) {
    case 1:
        return memcpy(&as, value, 1), as.u8 ^ tween__integer_bias(kind);
    case 2:
        return memcpy(&as, value, 2), as.u16 ^ tween__integer_bias(kind);
    case 4:
        return memcpy(&as, value, 4), as.u32 ^ tween__integer_bias(kind);
    default:
        return memcpy(&as, value, 8), as.u64 ^ tween__integer_bias(kind);
    }
}

TWEEN__HOT void tween__store_integer(uint64_t top, void *out, uint64_t u64) {
    uint32_t u32 = (uint32_t)u64;
    uint16_t u16 = (uint16_t)u64;
    if (top == UINT32_MAX) {
        memcpy(out, &u32, sizeof u32);
    } else if (top == UINT8_MAX) {
        *(uint8_t *)out = (uint8_t)u64;
    } else if (top == UINT64_MAX) {
        memcpy(out, &u64, sizeof u64);
    } else {
        memcpy(out, &u16, sizeof u16);
    }
}

// Going up is going down with every bit flipped, which spares a branch that nothing could foresee.
TWEEN__HOT uint64_t tween__move_integer(uint64_t value, uint64_t step, uint64_t down,
                                        uint64_t top) {
    uint64_t flip = top & (down - 1), room = value ^ flip;
    return (room - (step < room ? step : room)) ^ flip;
}

typedef struct tween__integer_form {
    uint64_t ends[2], top, bias;
    double span;
} tween__integer_form;

static void tween__prepare_integer(tween__integer_form *form, unsigned kind, const void *a,
                                   const void *b) {
    uint64_t from = form->ends[0] = tween__load_integer(kind, a),
             to = form->ends[1] = tween__load_integer(kind, b);
    form->top = tween__integer_top(kind);
    form->bias = tween__integer_bias(kind);
    form->span = to > from ? (double)(to - from) : -(double)(from - to);
}

// Steps from the nearer end, so that 64 bits are exact where a double is not.
TWEEN__HOT void tween__blend_integer(void *out, const tween__integer_form *form, float t) {
    TWEEN__UNFUSED
    static const double places[2] = {0, 1};
    uint32_t late = tween__is_late(t);
    double share = (double)t - places[late], moved = form->span * share, reach = fabs(moved) + 0.5;
    uint64_t step, down;
    if (TWEEN__RARELY(!(reach < 9e18))) {
        step = reach < 18446744073709551616.0 ? (uint64_t)reach : UINT64_MAX;
        down = (form->span > 0) != (share > 0);
    } else {
        step = (uint64_t)(int64_t)reach;
        memcpy(&down, &moved, sizeof down);
        down >>= 63;
    }
    tween__store_integer(form->top, out,
                         tween__move_integer(form->ends[late], step, down, form->top) ^ form->bias);
}

// The offset is signed, whatever the type.
static void tween__add_integer(unsigned kind, void *out, const void *value, const void *offset) {
    unsigned signed_kind = kind - (kind - TWEEN__INT8) % 2;
    uint64_t by = tween__load_integer(signed_kind, offset), zero = tween__integer_bias(signed_kind);
    tween__store_integer(tween__integer_top(kind), out,
                         tween__integer_bias(kind) ^
                             tween__move_integer(tween__load_integer(kind, value),
                                                 by > zero ? by - zero : zero - by, by <= zero,
                                                 tween__integer_top(kind)));
}

// -- Any kind ----------------------------------------------------------------

TWEEN__HOT double tween__load_double(const void *value) {
    double number;
    memcpy(&number, value, sizeof number);
    return number;
}

static bool tween__is_finite_value(unsigned kind, const void *value) {
    uint64_t bits = 0;
    if (kind == TWEEN__DOUBLE) {
        memcpy(&bits, value, sizeof bits);
    }
    return (~bits << 1) >> 53 && tween__are_finite((const float *)value, tween__kind_floats(kind));
}

TWEEN__HOT float tween__span_of(unsigned kind, float a, float b) {
    if (kind == TWEEN__ANGLE || kind == TWEEN__DEGREES) {
        return tween__wrap((double)b - (double)a, kind == TWEEN__ANGLE ? 2 * TWEEN__PI : 360);
    }
    return b - a;
}

static void tween__prepare_colors(float form[8], unsigned kind, const void *a, const void *b) {
    float ends[2][4];
    if (kind < TWEEN__RGBA8) {
        memcpy(ends[0], a, sizeof ends[0]);
        memcpy(ends[1], b, sizeof ends[1]);
    } else {
        for (int i = 0; i < 4; i++) {
            ends[0][i] = (float)((const uint8_t *)a)[i] / 255;
            ends[1][i] = (float)((const uint8_t *)b)[i] / 255;
        }
    }
    tween__prepare_color(form, ends, (kind - TWEEN__COLOR) % 5);
}

TWEEN__HOT void tween__mix_double(void *out, const void *a, const void *b, float t) {
    TWEEN__UNFUSED
    double from = tween__load_double(a), half = tween__load_double(b) / 2 - from / 2;
    double value = 2 * (from / 2 + half * (double)t); // whole, the span might overflow
    memcpy(out, &value, sizeof value);
}

TWEEN__HOT void tween__mix_vectors(unsigned kind, float *out, const float *a, const float *b,
                                   float t) {
    for (unsigned i = 0; i < tween__components(kind); i++) {
        out[i] = tween__lerp(a[i], b[i], t);
    }
}

// For the built-in kinds, by the formula that a lane has.
static void tween__mix_between(unsigned kind, void *out, const void *a, const void *b, float t) {
    TWEEN__UNFUSED
    const float *from = (const float *)a, *to = (const float *)b;
    float *floats = (float *)out, form[9];
    if (tween__is_vector(kind)) {
        tween__mix_vectors(kind, floats, from, to, t);
    } else if (kind <= TWEEN__DEGREES) {
        *floats = *from + tween__span_of(kind, *from, *to) * t;
    } else if (kind == TWEEN__QUAT) {
        tween__prepare_arc(form, from, to);
        tween__arc_at(floats, form, t);
    } else if (kind == TWEEN__DOUBLE) {
        tween__mix_double(out, a, b, t);
    } else if (kind < TWEEN__MAT4) {
        tween__integer_form integer;
        tween__prepare_integer(&integer, kind, a, b);
        tween__blend_integer(out, &integer, t);
    } else if (kind == TWEEN__MAT4) {
        tween__mat4_form parts;
        const tween__mat4_form *forms = &parts;
        tween__mat4_prepare(&parts, from, to);
        tween__blend_matrices(&out, &forms, &t, 1);
    } else {
        tween__prepare_colors(form, kind, a, b);
        tween__color_at(out, form, t, (kind - TWEEN__COLOR) % 5, kind >= TWEEN__RGBA8);
    }
}

// The same, but exactly `a` at 0 and `b` at 1.
static void tween__mix(unsigned kind, void *out, const void *a, const void *b, float t) {
    if (t == 0 || t == 1) {
        memmove(out, t == 0 ? a : b, tween__kind_size(kind));
    } else {
        tween__mix_between(kind, out, a, b, t);
    }
}

// `out` may be `offset`. Matrices and the user's types have no offsets.
static void tween__add_values(unsigned kind, void *out, const void *value, const void *offset) {
    if (kind == TWEEN__QUAT) {
        tween__rotate((float *)out, (const float *)offset, (const float *)value);
    } else if (kind == TWEEN__DOUBLE) {
        double sum = tween__load_double(value) + tween__load_double(offset);
        memcpy(out, &sum, sizeof sum);
    } else if (tween__is_integer(kind)) {
        tween__add_integer(kind, out, value, offset);
    } else if (kind >= TWEEN__RGBA8) {
        for (int i = 0; i < 4; i++) {
            tween__add_integer(TWEEN__INT8 + 1, (char *)out + i, (const char *)value + i,
                               (const char *)offset + i);
        }
    } else {
        for (size_t i = 0; i < tween__kind_floats(kind); i++) {
            ((float *)out)[i] = ((const float *)value)[i] + ((const float *)offset)[i];
        }
    }
}

// In the value's own units; for a quaternion, radians. Matrices and the user's types have none.
static double tween__distance(unsigned kind, const void *a, const void *b) {
    double gap[4] = {0, 0, 0, 0};
    if (kind == TWEEN__QUAT) {
        float form[9];
        tween__prepare_arc(form, (const float *)a, (const float *)b);
        return (double)form[8] * (4 * TWEEN__PI);
    }
    if (kind == TWEEN__DOUBLE) {
        return fabs(tween__load_double(b) - tween__load_double(a));
    }
    if (tween__is_integer(kind)) {
        uint64_t from = tween__load_integer(kind, a), to = tween__load_integer(kind, b);
        return (double)(to > from ? to - from : from - to);
    }
    for (unsigned i = 0; i < tween__kind_parts(kind); i++) {
        gap[i] = kind >= TWEEN__RGBA8
                     ? ((const uint8_t *)b)[i] - ((const uint8_t *)a)[i]
                     : (double)tween__span_of(kind, ((const float *)a)[i], ((const float *)b)[i]);
    }
    return sqrt(tween__dot4(gap, gap));
}

// -- Types -------------------------------------------------------------------

// clang-format off
#define TWEEN__TYPES(X)                                                                          \
    X(0, 4) X(1, 8) X(2, 12) X(3, 16) X(4, 4) X(5, 4) X(6, 16) X(7, 8) X(8, 1) X(9, 1) X(10, 2)  \
    X(11, 2) X(12, 4) X(13, 4) X(14, 8) X(15, 8) X(16, 64) X(17, 16) X(22, 4)
#define TWEEN__TYPE_MIX(kind, size) \
    static void tween__mix_##kind(void *out, const void *a, const void *b, float t) { tween__mix(kind, out, a, b, t); }
#define TWEEN__TYPE(kind, size) {size, tween__mix_##kind},

TWEEN__TYPES(TWEEN__TYPE_MIX)
TWEEN__DEFINE_TABLE(const tween_type tween_types[19] = {TWEEN__TYPES(TWEEN__TYPE)})
// clang-format on

// A world stores the kind, never a pointer to a built-in type, which a code reload would move.
static unsigned tween__kind_of(const tween_type *type) {
    size_t index = ((uintptr_t)type - (uintptr_t)tween_types) / sizeof *type;
    return index <= TWEEN__COLOR       ? (unsigned)index
           : type == &tween_type_rgba8 ? (unsigned)TWEEN__RGBA8
                                       : (unsigned)TWEEN__CUSTOM;
}

// == Stateless calls =========================================================

#define TWEEN__MAX_SECONDS 1e8f

float tween_lerp(float a, float b, float t) {
    return TWEEN__RARELY(tween__bits(t) == tween__bits(1)) ? b : tween__lerp(a, b, t);
}

float tween_remap(float value, float in_low, float in_high, float out_low, float out_high) {
    return TWEEN__RARELY(in_low == in_high)
               ? out_low
               : tween_lerp(out_low, out_high, (value - in_low) / (in_high - in_low));
}

// Halves the way from `goal` to `value` so many times.
TWEEN__KERNEL float tween__halve_kernel(float value, float goal, float times) {
    return tween__lerp(goal, value,
                       tween__first(tween__exp2(tween__splat(times < 60 ? -times : -60))));
}
TWEEN__DISPATCH(float, return, tween__halve, (float value, float goal, float times),
                (value, goal, times))

float tween_damp(float value, float goal, float half_life, float dt) {
    if (TWEEN__RARELY(!tween__is_finite(dt) || dt <= 0 || !tween__is_finite(half_life))) {
        return value;
    }
    return TWEEN__RARELY(!(dt < 60 * half_life)) ? goal : tween__halve(value, goal, dt / half_life);
}

// Why a spring is no good, or NULL.
TWEEN__HOT const char *tween__make_spring(tween__oscillator *spring,
                                          const tween_spring_desc *desc) {
    double frequency, ratio;
    if (!tween__is_finite(desc->duration) || !tween__is_finite(desc->bounce) ||
        !tween__is_finite(desc->stiffness) || !tween__is_finite(desc->damping) ||
        !tween__is_finite(desc->mass)) {
        return "a number of the spring is NaN or infinite";
    }
    if (desc->stiffness < 0 || desc->damping < 0 || desc->mass < 0) {
        return "stiffness, damping or mass is negative";
    }
    if (desc->stiffness > 0) {
        double mass = desc->mass > 0 ? (double)desc->mass : 1;
        frequency = sqrt((double)desc->stiffness / mass);
        ratio = (double)desc->damping / (2 * mass * frequency);
    } else if (desc->damping > 0 || desc->mass > 0) {
        return "damping and mass need a stiffness";
    } else if (desc->bounce <= -1 || desc->bounce > 1) {
        return "bounce is not above -1 and at most 1";
    } else {
        frequency = desc->duration > 0 ? 2 * TWEEN__PI / (double)desc->duration : 1e12;
        ratio = desc->duration > 0 ? tween__damping_ratio(desc->bounce) : 1;
    }
    *spring =
        tween__make_oscillator(tween__clamp(frequency, 1e-12, 1e12), tween__clamp(ratio, 0, 1e12));
    return NULL;
}

bool tween_spring_advance(float *value, float *velocity, float goal,
                          const tween_spring_desc *spring, float dt) {
    tween__oscillator oscillator;
    float offset;
    if (!value || !velocity || !spring || tween__make_spring(&oscillator, spring) ||
        !tween__is_finite(*value - goal) || !tween__is_finite(*velocity) || !tween__is_finite(dt) ||
        dt < 0) {
        return false;
    }
    if (dt > 0) {
        offset = *value - goal;
        tween__swing(&oscillator, dt, &offset, velocity);
        *value = goal + offset;
        // The last of the motion would otherwise live on as slow denormals.
        *velocity = fabsf(*velocity) < 1e-20f ? 0 : *velocity;
        *value = fabsf(offset) < 1e-20f ? goal : *value;
    }
    return true;
}

void tween_color_mix(float out[4], const float a[4], const float b[4], float t,
                     tween_color_space space) {
    tween__mix(TWEEN__COLOR + (TWEEN__ENUM(space) <= TWEEN_HSL ? TWEEN__ENUM(space) : 0), out, a, b,
               t);
}

void tween_slerp(float out[4], const float a[4], const float b[4], float t) {
    tween__mix(TWEEN__QUAT, out, a, b, t);
    tween__normalise(out);
}

float tween_stagger_delay(const tween_stagger *stagger, int index, int count) {
    TWEEN__UNFUSED
    int columns, last_row, row;
    double x, y;
    if (!stagger || count <= 0) {
        return 0;
    }
    columns = stagger->columns > 0 && stagger->columns < count ? stagger->columns : count;
    last_row = (count - 1) / columns;
    row = index / columns;
    x = index % columns - (double)stagger->x * (columns - 1);
    y = row - (double)stagger->y * last_row;
    return (float)(sqrt(x * x + y * y) * (double)stagger->each);
}

// The value at progress `t` from key `index`. `type` is read for TWEEN__CUSTOM alone.
static void tween__mix_keys(unsigned kind, const tween_type *type, void *out, const void *values,
                            int index, float t) {
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a row has no type, but is never custom
    size_t size = kind == TWEEN__CUSTOM ? type->size : tween__kind_size(kind);
    const char *value = (const char *)values + (size_t)index * size;
    if (t == 0) {
        memcpy(out, value, size);
    } else if (kind == TWEEN__CUSTOM) {
        type->mix(out, value, value + size, t);
    } else {
        tween__mix(kind, out, value, value + size, t);
    }
    if (kind == TWEEN__QUAT) {
        tween__normalise((float *)out);
    }
}

void tween_value_keys_sample(const tween_type *type, void *out, const tween_key *keys,
                             const void *values, int count, float time) {
    if (type && type->mix && out && keys && values && count > 0) {
        int index = tween__find_key(keys, count, time, 0);
        tween__mix_keys(tween__kind_of(type), type, out, values, index,
                        tween__key_progress(keys, count, index, time));
    }
}

// == Records =================================================================
// Every tween, step and timeline is a node. A plain one is nothing more. The others have further
// records in the same slot of memory, which never moves:
//
//     [loop] [step] [calls] node [timeline | motion] [values] [rider | matrix form]
//
// Nodes refer to each other by a number, their ref. Time is counted in ticks of 2^-32 s.

#define TWEEN__SECOND ((int64_t)1 << 32)
#define TWEEN__SLACK ((int64_t)1 << 16) // an edge this close past an update belongs to it
#define TWEEN__MAX_TIME (100000000 * TWEEN__SECOND)
#define TWEEN__FOREVER ((int64_t)1 << 62) // 34 years
#define TWEEN__MAX_DEPTH 32               // of timelines, and of callbacks
#define TWEEN__MAX_SPEED 1e6f
#define TWEEN__BUDGET 1024

// For 0 to TWEEN__MAX_SECONDS, to the nearest. On integers, it need not wait for the lanes' work.
TWEEN__HOT int64_t tween__ticks(float seconds) {
    uint32_t bits = tween__bits(seconds), shift = 153 - (bits >> 23 & 255);
    uint64_t halves = (uint64_t)(bits << 8 | 0x80000000U) << 28 >> (shift < 63 ? shift : 63);
    return (int64_t)((halves + 1) / 2);
}

static float tween__seconds(int64_t ticks) {
    return ticks < TWEEN__FOREVER ? (float)((double)ticks / (double)TWEEN__SECOND)
                                  : tween__from_bits(0x7f800000U);
}

TWEEN__HOT int64_t tween__earlier(int64_t a, int64_t b) {
    return a < b ? a : b;
}

TWEEN__HOT int64_t tween__later(int64_t a, int64_t b) {
    return a > b ? a : b;
}

typedef uint32_t tween__ref; // a page times 256, plus a slot; 0 is none
#define TWEEN__LINE_END 1U   // closes the ring of timers that are in line
#define TWEEN__REF_BITS 24
#define TWEEN__REF_MASK ((1U << TWEEN__REF_BITS) - 1)
#ifndef TWEEN__GENERATION_BITS
#define TWEEN__GENERATION_BITS 40
#endif

// In a tree, the two subtrees. In a list, the one before and the one after.
typedef struct tween__links {
    tween__ref side[2];
} tween__links;

// Where the playhead is, seen from a node. A gap follows the node's current cycle.
enum { TWEEN__BEFORE, TWEEN__INSIDE, TWEEN__GAP, TWEEN__AFTER };

// How a node is filed in the address index.
enum {
    TWEEN__ON_TOP, // a step inside its time, which other steps of its root may overlap
    TWEEN__REGULAR,
    TWEEN__PARKED, // a lone tween, not protected, that has yet to start on a variable that others
                   // want
    TWEEN__RIDING  // additive
};

enum { TWEEN__RANK_SHIFT = 2, TWEEN__LOST_SHIFT = 4, TWEEN__PREFIX_SHIFT = 8 };

enum {
    TWEEN__STATE = 3,
    TWEEN__RANK = 3 << TWEEN__RANK_SHIFT,
    TWEEN__LOST = 15 << TWEEN__LOST_SHIFT, // the parts of its target that other roots took

    TWEEN__STEP = 1 << TWEEN__PREFIX_SHIFT, // which records it has
    TWEEN__CALLS = 1 << 9,
    TWEEN__LOOPS = 1 << 10,
    TWEEN__MOTION = 1 << 11,

    TWEEN__DEAD = 1 << 12,
    TWEEN__STARTS = 1 << 13,   // its next edge starts something, and so yields to those that end
    TWEEN__BACKWARD = 1 << 14, // the way that the playhead crosses it
    TWEEN__STARTED = 1 << 15,  // it has been entered at least once
    TWEEN__ASLEEP = 1 << 16,   // it is skipping cycles

    TWEEN__READ_FROM = 1 << 17, // what is still to be learned from the target
    TWEEN__READ_TO = 1 << 18,
    TWEEN__ADD_FROM = 1 << 19,
    TWEEN__ADD_TO = 1 << 20,
    TWEEN__PER_SECOND = 1 << 21,
    TWEEN__DETOUR = 1 << 22, // this cycle sets out from the `before` value

    TWEEN__MOVING = 1 << 23, // this and the rest are for roots; any of the next four stops it
    TWEEN__PAUSED = 1 << 24,
    TWEEN__DONE = 1 << 25,
    TWEEN__DEFERRED = 1 << 26, // over its budget, until the next update
    TWEEN__DRIVEN = 1 << 27,   // by a seek or a finish
    TWEEN__KEEP = 1 << 28,
    TWEEN__PROTECT = 1 << 29,
    TWEEN__CONTESTED = 1 << 30 // another root has pointed at one of its variables
};

#define TWEEN__IN_LINE 0x80000000U // one more, which an enum has no room for: see Timers

// A node's `ease` is a named one or one of these.
enum {
    TWEEN__FIRST_TABLE = 32,
    TWEEN__MAX_TABLES = 32,
    TWEEN__FIRST_STEPS = 64, // the same tables, where they hold a few steps
    TWEEN__OWN_CURVE = 96,
    TWEEN__EASE_OFF = 128 // a flag: linear for the rest of a detour
};

enum { TWEEN__FROM, TWEEN__TO, TWEEN__BEFORE_VALUE, TWEEN__SETTER_VALUE };

typedef struct tween__node {
    int64_t due;        // of its next edge: for a root by the clock, for a step in travel
    tween__links timer; // in the world's timers, or in its parent's queue
    uint32_t flags;
    uint32_t age_low; // the order in which nodes were made
    uint8_t age_high;
    uint8_t kind, ease;
    bool plain;    // see Short cuts
    uint32_t lane; // 0 if it has none; in a free slot the next free one, and in a sweep its turn
    uint64_t bits; // of its handle: a generation above its ref
    void *target;
    tween__links entry; // in the address index
    int64_t origin;     // a root's travel at clock 0; a step's place in its parent
    float duration, delay, speed;
    float floats[3]; // a float's values, or in [0] where a detour began; [2] is first any
                     // per_second speed
} tween__node;

typedef struct tween__step {
    uint64_t owner; // what the index files the steps of its root under
    tween__ref root, parent, sibling[2];
    uint8_t hidden; // the parts of its target that later steps are writing
    bool with_previous;
    bool behind;  // it waits for another step of a sequence
    bool shares;  // a variable with a step outside it
    bool layered; // and the two may run at once
    uint8_t depth;
} tween__step;

enum { TWEEN__ON_START, TWEEN__ON_UPDATE, TWEEN__ON_LOOP, TWEEN__ON_COMPLETE, TWEEN__ON_CANCEL };

typedef struct tween__calls {
    uint64_t turn;      // its place among the watchers or the endings
    tween__links links; // in one of those two
    void (*set_float)(float value, void *user);
    void (*set)(const void *value, void *user);
    const char *name;
    tween__ref next_setter;
    uint32_t watched; // the stamp of its last on_update
    tween_callback *on[5];
    void (*free_user)(void *user);
    void *user;
    tween_closure *closure;
    tween__links entry; // of `user`, in the address index
    uint32_t holds;     // calls under way or owed, which keep its slot from being reused
    uint32_t family;    // whose budget a root spends
    uint32_t born;      // the stamp of the update that started it
    bool watching, setter_owed;
    bool updated; // it has had the setter call and the on_update that come before on_complete
    bool late;    // started beyond its family's budget, and not yet admitted
} tween__calls;

typedef struct tween__loop {
    int64_t cycle, cycles, period;
    int64_t last_skipped;
    int64_t drift, forgotten; // ticks and cycles taken off an endless loop that has run for years
    float gap;
    int32_t count; // as asked; 0 is endless
    uint32_t kind;
    bool cut; // an endless loop that a finish has ended
} tween__loop;

typedef struct tween__timeline {
    int64_t zero;      // the travel at which the current cycle has its time 0
    int64_t length;    // of a cycle; while `shifted`, the least that it can turn out to be
    tween__ref queue;  // the steps that have an edge ahead, the nearest first
    tween__ref end[2]; // the first step and the last
    uint32_t sleepers; // of a root: nodes in it that are asleep
    bool in_order;     // each step starts after the one before has ended
    bool loud;         // a step has a callback that a skipped cycle would lose
    bool watched;      // of a root: a step has a setter or an on_update
    bool tangled;      // of a root: a move has put one of its steps on the variable of another
    bool has_endless;
    bool shifted;              // a step has grown, and those after it have yet to move
    bool has_lost, grew_since; // of a root: a variable, and then it took more steps
    bool beaten;               // of a root: paused by no command, but because it lost everything
    float stagger;
    uint32_t added;
    uint64_t owner;     // of a root: its key in the index, which outlasts a restart
    uint64_t witness;   // of a root: the node last found to have something left to do
    int64_t bound;      // the most that `length` can turn out to be
    int64_t floor;      // of a queue: the time before which it has forgotten its steps
    int64_t last_start; // of the step added last
} tween__timeline;

enum { TWEEN__MIX, TWEEN__SPRING, TWEEN__KEYS, TWEEN__PATH, TWEEN__SHAKE, TWEEN__PUNCH };

// Does it follow a course of its own, rather than head for an end value?
TWEEN__HOT bool tween__has_course(unsigned style) {
    return style >= TWEEN__KEYS;
}

typedef struct tween__track {
    const tween_key *keys;
    const void *values; // NULL if the keys' own count
    int count, hint;
} tween__track;

// The columns of a shake, after its reach along each of four axes.
enum { TWEEN__SWINGS = 4, TWEEN__AXES, TWEEN__SEED };

typedef struct tween__shake {
    float form[TWEEN__SEED];
    uint32_t seed;
} tween__shake;

// Whatever a tween needs beyond two built-in values and a shared ease.
typedef struct tween__motion {
    uint8_t style;
    bool offset;   // keys or a path, moved to begin at the start value
    bool internal; // an owner's: not counted, visited or cancelled with all the rest
    bool heeded;   // its owner wants to hear of commands
    union {
        struct {
            tween__oscillator oscillator;
            float velocity[4];
        } spring;
        tween__track track;
        const tween_path *path;
        tween__shake shake;
        struct {
            const float *times; // sorted; each is an edge that the owner hears of
            int count, passed;
        } cues;
    } as;
    void *owner;
    tween_type type;
    tween_curve curve;
} tween__motion;

// What an additive tween knows of each float that it rides on.
typedef struct tween__rider {
    float *target;
    uint32_t place; // among the world's riders
    uint8_t count;
    bool riding, crowded;
    float offset[4];
    float rest[4], shown[4];            // without and with the offsets of all riders
    float left[4], without[4], with[4]; // the offset that it left behind, and the same two for that
} tween__rider;

// -- The world ---------------------------------------------------------------

// Lanes are sorted by their form, which says how progress becomes a value...
enum {
    TWEEN__LINE_FORM, // of 1 to 4 floats
    TWEEN__ARC_FORM = TWEEN__LINE_FORM + 4,
    TWEEN__COLOR_FORM,
    TWEEN__SPRING_FORM = TWEEN__COLOR_FORM + 10, // of 1 to 3 floats
    TWEEN__SHAKE_FORM = TWEEN__SPRING_FORM + 3,
    TWEEN__PUNCH_FORM,
    TWEEN__ROW_FORM, // from here on a lane has a row in place of columns, and is blended by itself
    TWEEN__KEYS_FORM = TWEEN__ROW_FORM,
    TWEEN__PATH_FORM,
    TWEEN__DOUBLE_FORM,
    TWEEN__INTEGER_FORM,
    TWEEN__MATRIX_FORM,
    TWEEN__CUSTOM_FORM,
    TWEEN__FORMS
};

// ...and by their bank, which says how time becomes progress: by one named ease, or by these.
enum {
    TWEEN__TABLE_BANK = TWEEN_EASE_COUNT, // the first three are in the order of their eases
    TWEEN__STEPS_BANK,
    TWEEN__CURVE_BANK, // the node's own
    TWEEN__MIXED_BANK, // any named ease, for a world with too few lanes to fill a bank for each
    TWEEN__NODE_BANK,  // the node does it all, form included
    TWEEN__BANKS
};

// Eight lanes. The columns of their forms follow.
typedef struct tween__lanes {
    double start[8]; // by the clock
    float rate[8];
    void *target[8];
    uint32_t tag[8]; // the node's ref, and above it the number of its table or the bits of its ease
} tween__lanes;

// A row has enough to spare a visit to the node. Those of the other forms need no type of their own
// here.
typedef struct tween__keys_row {
    tween__track track;
    unsigned kind;
} tween__keys_row;

typedef struct tween__custom_row {
    const void *a;
    void (*mix)(void *out, const void *a, const void *b, float t);
    const void *b; // next to `a`, gcc would copy the two as one, and wait for both
} tween__custom_row;

// A few such eights, all of one form and bank.
typedef struct tween__block {
    tween__lanes *lanes;
    tween__links links; // among the blocks in use
    uint32_t below;     // in its bank's stack, or among the free
    uint8_t count, form, bank;
    uint8_t ease_family; // TWEEN__FAMILIES if its ease has no name
} tween__block;

typedef struct tween__block_pool {
    uint64_t wanted; // the banks that its tweens would like
    uint32_t free, owned;
    uint32_t reserved, room; // lanes
    uint32_t spare;          // blocks for banks that are not TWEEN__NODE_BANK, which are a luxury
    uint32_t banks;          // how many of those are in use
} tween__block_pool;

typedef struct tween__page {
    char *first;
    uint32_t stride;
    uint16_t count, pool;
} tween__page;

typedef struct tween__node_pool {
    tween__ref free;
    uint32_t owned;
} tween__node_pool;

// A curve as cubic pieces, each fitted when first needed.
#define TWEEN__PIECES 128
typedef struct tween__table {
    float pieces[TWEEN__PIECES + 1][4];
    tween_curve curve;
} tween__table;

// A root and all that its callbacks start.
typedef struct tween__family {
    uint32_t members; // or, while free, the next free family
    uint32_t stamp;
    uint16_t spent[3];
} tween__family;

// The callback that is running.
typedef struct tween__caller {
    tween__node *root;
    uint64_t first_start; // the handle of what it started for free
    bool may_start_one;   // for free
    bool charged, over;   // it has been counted against the budget, and found that spent
} tween__caller;

#define TWEEN__PAYLOAD_STEP 48
#define TWEEN__MAX_PAYLOAD                                                    \
    (sizeof(tween__motion) + 16 + 4 * TWEEN__ALIGN((size_t)TWEEN_MAX_VALUE) + \
     (TWEEN_MAX_VALUE < 64 ? sizeof(tween__rider) : sizeof(tween__mat4_form)))
#define TWEEN__OWNED_POOL (8 * (TWEEN__MAX_PAYLOAD / TWEEN__PAYLOAD_STEP + 2))
#define TWEEN__LEVELS 8
#define TWEEN__WIDE_LISTS 256
#ifdef TWEEN_MAX_TWEENS // and never by the level of optimisation, which a code reload may change
#define TWEEN__WAYS 1
#else
#define TWEEN__WAYS 8
#endif

// The setters and endings that one call has taken on and not yet run.
typedef struct tween__debts {
    tween__ref setter, endings;
    struct tween__debts *outer; // those of the call around it
} tween__debts;

// The times that an update sets alike are kept apart, or gcc would store them from a wide unit,
// late.
struct tween_world {
    int64_t clock;       // where the last update ended
    int64_t end;         // of this update
    int64_t now;         // the instant: later than the clock while edges are being crossed
    int64_t quiet_until; // no edge is due before this
    int64_t limit;       // the end, plus the slack
    tween__links blocks_in_use[3]; // see tween__list_for
    tween__links watchers;
    tween__rider **riders; // those that are riding
    uint32_t rider_count, rider_capacity, riders_reserved;
    uint32_t busy;  // calls of the library under way that may run the user's code
    uint32_t depth; // of callbacks
    uint32_t stamp; // counts the outermost of those calls
    bool frozen;    // some lane is, until the next update
    bool closing;   // it goes when the outermost call returns
    bool reporting; // its error handler is running
    bool fixed;     // it has all its memory from the start
    bool dry;       // a seek is moving a playhead and writing nothing
    bool watchers_unsorted, calling_watchers;

    tween__page *pages;
    uint32_t page_count, page_capacity;
    uint64_t ages;
    int roots, internal_roots;

    tween__ref *buckets;
    uint64_t bucket_step; // 2^64 over their count
    uint32_t bucket_count, entries;
    uint32_t owned_ready;      // slots of the owned pool that have a lane and two entries set aside
    uint32_t widest, overhang; // the most bytes that a target has had, and has had past its cell

    tween__block *blocks;
    uint32_t block_count, block_capacity, block_size;
    uint32_t lanes, user_watchers;
    uint32_t blocks_used;
    uint32_t mix_below; // while it has fewer lanes, named eases share TWEEN__MIXED_BANK
    float sink[4];      // the target of the lanes that are not in use
    tween__table *tables;
    uint32_t table_users[TWEEN__MAX_TABLES], table_hashes[TWEEN__MAX_TABLES];
    uint32_t table_count;
    uint32_t
        replays[2]; // steps that this call has played and could have skipped; [1] if they share

    uint64_t turn; // of the root whose edge is being crossed: see tween__turn_of
    tween__caller caller;
    tween__ref endings, next_watcher, setters[2];
    tween__debts *paying; // the innermost; NULL between calls
    tween__family *families;
    uint32_t family_count, family_capacity, families_reserved, free_family;

    tween__ref apart; // the timers that the wheel has handed over, and that are not in line
    uint64_t wheel_cursor, occupied[TWEEN__LEVELS + 1];
    bool has_ways;
    tween__ref
        wheel[(TWEEN__WAYS - 1) * TWEEN__WIDE_LISTS + TWEEN__LEVELS * 64 + 1]; // see tween__way

    tween__node nobody[2]; // refs 0 and TWEEN__LINE_END, so that the ends of lists need no branch
    tween__node_pool node_pools[TWEEN__OWNED_POOL + 1];
    tween__block_pool block_pools[TWEEN__FORMS];
    uint32_t banks[TWEEN__FORMS][TWEEN__BANKS]; // the top block of each
    uint32_t promised;                          // nodes of the owned pool
    void *chunks; // of memory, each of which begins with a pointer to the next
    void *allocation;

    // These outlive tween_shutdown.
    uint64_t first_generation;
    tween_error_handler *error_handler;
    void *error_user;
};

static tween_world tween__default_world;

TWEEN__HOT tween_world *tween__world(const tween_world *world) {
    return world ? (tween_world *)world : &tween__default_world;
}

// -- Finding records ---------------------------------------------------------

TWEEN__HOT tween__node *tween__at(const tween_world *world, tween__ref ref) {
    const tween__page *page = &world->pages[ref >> 8];
    return (tween__node *)(void *)(page->first + (size_t)(ref & 255) * page->stride);
}

TWEEN__HOT tween__node *tween__at_or_null(const tween_world *world, tween__ref ref) {
    return ref ? tween__at(world, ref) : NULL;
}

TWEEN__HOT tween__ref tween__ref_of(const tween__node *node) {
    return (tween__ref)node->bits & TWEEN__REF_MASK;
}

TWEEN__HOT bool tween__has(const tween__node *node, uint32_t flags) {
    return (node->flags & flags) != 0;
}

TWEEN__HOT void tween__set(tween__node *node, uint32_t flags, bool on) {
    node->flags = on ? node->flags | flags : node->flags & ~flags;
}

TWEEN__HOT unsigned tween__state(const tween__node *node) {
    return node->flags & TWEEN__STATE;
}

TWEEN__HOT void tween__set_state(tween__node *node, unsigned state) {
    node->flags = (node->flags & ~(uint32_t)TWEEN__STATE) | state;
}

TWEEN__HOT bool tween__is_under_playhead(const tween__node *node) {
    return tween__state(node) == TWEEN__INSIDE || tween__state(node) == TWEEN__GAP;
}

TWEEN__HOT bool tween__is_awake_inside(const tween__node *node) {
    return (node->flags & (TWEEN__STATE | TWEEN__ASLEEP)) == TWEEN__INSIDE;
}

TWEEN__HOT bool tween__is_backward_root(const tween__node *node) {
    return (node->flags & (TWEEN__STEP | TWEEN__BACKWARD)) == TWEEN__BACKWARD;
}

TWEEN__HOT unsigned tween__rank(const tween__node *node) {
    return (node->flags & TWEEN__RANK) >> TWEEN__RANK_SHIFT;
}

// For a node that is not in the index just now.
TWEEN__HOT void tween__note_rank(tween__node *node, unsigned rank) {
    node->flags = (node->flags & ~(uint32_t)TWEEN__RANK) | rank << TWEEN__RANK_SHIFT;
}

TWEEN__HOT uint64_t tween__age(const tween__node *node) {
    return (uint64_t)node->age_high << 32 | node->age_low;
}

TWEEN__HOT void tween__make_youngest(tween_world *world, tween__node *node) {
    node->age_low = (uint32_t)++world->ages;
    node->age_high = (uint8_t)(world->ages >> 32);
}

// The size of those records before a node that `flags` names.
TWEEN__HOT size_t tween__prefix(uint32_t flags) {
    return (flags & TWEEN__STEP ? sizeof(tween__step) : 0) +
           (flags & TWEEN__CALLS ? sizeof(tween__calls) : 0) +
           (flags & TWEEN__LOOPS ? sizeof(tween__loop) : 0);
}

TWEEN__HOT void *tween__beside(const void *record, ptrdiff_t bytes) {
    return (char *)record + bytes;
}

TWEEN__HOT tween__step *tween__step_of(const tween__node *node) {
    return (tween__step *)tween__beside(node,
                                        -(ptrdiff_t)tween__prefix(node->flags & TWEEN__CALLS)) -
           1;
}

TWEEN__HOT tween__calls *tween__calls_of(const tween__node *node) {
    return (tween__calls *)tween__beside(node, 0) - 1;
}

TWEEN__HOT tween__loop *tween__loop_of(const tween__node *node) {
    return (tween__loop *)tween__beside(node, -(ptrdiff_t)tween__prefix(node->flags));
}

TWEEN__HOT bool tween__is_timeline(const tween__node *node) {
    return node->kind >= TWEEN__SEQUENCE;
}

TWEEN__HOT bool tween__has_value(const tween__node *node) {
    return node->kind < TWEEN__WAIT;
}

TWEEN__HOT tween__timeline *tween__timeline_of(const tween__node *node) {
    return (tween__timeline *)tween__beside(node, sizeof *node);
}

TWEEN__HOT tween__motion *tween__motion_of(const tween__node *node) {
    return (tween__motion *)tween__beside(node, sizeof *node);
}

TWEEN__HOT unsigned tween__style(const tween__node *node) {
    return tween__has(node, TWEEN__MOTION) ? tween__motion_of(node)->style : (unsigned)TWEEN__MIX;
}

TWEEN__HOT void *tween__owner(const tween__node *node) {
    return tween__has(node, TWEEN__MOTION) ? tween__motion_of(node)->owner : NULL;
}

TWEEN__HOT bool tween__is_internal(const tween__node *node) {
    return tween__has(node, TWEEN__MOTION) && tween__motion_of(node)->internal;
}

TWEEN__HOT size_t tween__size(const tween__node *node) {
    return node->kind == TWEEN__CUSTOM ? tween__motion_of(node)->type.size
                                       : tween__kind_size(node->kind);
}

// One of its values or, past the last, the record that follows them.
TWEEN__HOT void *tween__slot(const tween__node *node, size_t slot) {
    if (tween__has(node, TWEEN__MOTION)) {
        return tween__align(tween__motion_of(node) + 1) + slot * TWEEN__ALIGN(tween__size(node));
    }
    if (node->kind == TWEEN__FLOAT) {
        return tween__beside(node,
                             (ptrdiff_t)(offsetof(tween__node, floats) + slot * sizeof(float)));
    }
    return tween__beside(node, (ptrdiff_t)(sizeof *node + slot * tween__kind_size(node->kind)));
}

// Riders are of at most four floats, so their record is at a fixed place.
TWEEN__HOT tween__rider *tween__rider_of(const tween__node *node) {
    return (tween__rider *)(void *)(tween__align(tween__motion_of(node) + 1) + 64);
}

TWEEN__HOT tween__mat4_form *tween__mat4_form_of(const tween__node *node) {
    return (tween__mat4_form *)tween__slot(node, TWEEN__SETTER_VALUE + 1);
}

// A tween with a setter and no target writes to a value of its own.
TWEEN__HOT bool tween__has_address(const tween__node *node) {
    return !tween__has(node, TWEEN__MOTION) ||
           node->target != tween__slot(node, TWEEN__SETTER_VALUE);
}

TWEEN__HOT tween__node *tween__root_of(const tween_world *world, const tween__node *node) {
    return tween__has(node, TWEEN__STEP) ? tween__at(world, tween__step_of(node)->root)
                                         : (tween__node *)node;
}

TWEEN__HOT tween__node *tween__parent_of(const tween_world *world, const tween__node *node) {
    return tween__has(node, TWEEN__STEP) ? tween__at(world, tween__step_of(node)->parent) : NULL;
}

// How many timelines lie around it.
TWEEN__HOT unsigned tween__depth(const tween__node *node) {
    return tween__has(node, TWEEN__STEP) ? tween__step_of(node)->depth : 0U;
}

// A timeline's steps, from the first or from the last.
TWEEN__HOT tween__node *tween__first_step(const tween_world *world, const tween__node *node,
                                          bool backward) {
    return tween__is_timeline(node)
               ? tween__at_or_null(world, tween__timeline_of(node)->end[backward])
               : NULL;
}

TWEEN__HOT tween__node *tween__next_step(const tween_world *world, const tween__node *step,
                                         bool backward) {
    return tween__at_or_null(world, tween__step_of(step)->sibling[!backward]);
}

// Every node of a root in turn, each before its steps; NULL after the last.
static tween__node *tween__next_in_root(const tween_world *world, const tween__node *node) {
    tween__node *next = tween__first_step(world, node, false);
    for (; !next && tween__has(node, TWEEN__STEP); node = tween__parent_of(world, node)) {
        next = tween__next_step(world, node, false);
    }
    return next;
}

TWEEN__HOT tween_id tween__handle(tween_world *world, const tween__node *node) {
    tween_id id;
    id.world = node ? world : NULL;
    id.bits = node ? node->bits : 0;
    return id;
}

// What a refused call returns. Unlike a zeroed handle, it refuses a step that has it as its parent.
TWEEN__HOT tween_id tween__dead_handle(tween_world *world) {
    tween_id id = {world, 1};
    return id;
}

// Slots never move, so after the user's code has run, a pointer and its handle tell all.
TWEEN__HOT bool tween__is_still(const tween__node *node, uint64_t bits) {
    return node->bits == bits && !tween__has(node, TWEEN__DEAD);
}

// NULL for a stale or zeroed handle.
TWEEN__HOT tween__node *tween__find(tween_id id) {
    uint32_t ref = (uint32_t)id.bits & TWEEN__REF_MASK;
    if (!id.world || ref >> 8 >= id.world->page_count ||
        (ref & 255) >= id.world->pages[ref >> 8].count) {
        return NULL;
    }
    return tween__is_still(tween__at(id.world, ref), id.bits) ? tween__at(id.world, ref) : NULL;
}

// == Errors ==================================================================

// Gives the handler one line, "call: cause". The handler is the user's code: with a world, call
// this only where a callback could run. Without one it reads the default world, and writes nothing.
TWEEN__COLD void tween__report(tween_world *world, tween_error error, const char *call,
                               const char *format, ...) {
    const tween_world *settings = tween__world(world);
    char line[TWEEN__LINE];
    va_list arguments;
    tween__format(line, sizeof line, "%S: ", call);
    va_start(arguments, format);
    tween__append(line, sizeof line, format, &arguments);
    va_end(arguments);
    if (!settings->error_handler) {
#ifndef TWEEN_NO_STDIO
        fprintf(stderr, "%s\n", line);
#endif
    } else if (!world) {
        settings->error_handler(error, line, settings->error_user);
    } else if (!world->reporting) { // a handler's own mistakes would otherwise call it for ever
        world->reporting = true;
        world->busy++;
        world->error_handler(error, line, world->error_user);
        world->busy--;
        world->reporting = false;
    }
}

// `needed` zeroed bytes, less what aligns them: the caller's if there are any. `allocation` is what
// to free. NULL, with an error, if they cannot be had.
static char *tween__obtain(tween_world *world, const char *call, size_t needed, void *memory,
                           size_t memory_size, void **allocation) {
    if (memory && memory_size < needed) {
        tween__report(world, TWEEN_ERROR_ARGUMENT, call, "memory_size is below %d", (int)needed);
        return NULL;
    }
    *allocation = memory ? NULL : TWEEN_MALLOC(needed);
    if (!memory && !*allocation) {
        tween__report(world, TWEEN_ERROR_FULL, call, "out of memory");
        return NULL;
    }
    return tween__align(memset(memory ? memory : *allocation, 0, needed));
}

// == Paths ===================================================================
// Every kind of path is first a chain of cubic beziers. Each is then cut into pieces short enough
// for a cubic in the distance travelled to follow it, so that a sample is a look-up and one cubic.

#define TWEEN__PATH_TOLERANCE 1.5e-5 // of a bezier's size
#define TWEEN__MAX_HALVINGS 16

typedef struct tween__piece {
    float start, scale; // u = (t - start) * scale
    float powers[4][4]; // the factors of 1, u, u^2 and u^3, for x, y and z
} tween__piece;

struct tween_path {
    int dimensions;
    float length;
    bool closed;
    int count;            // of pieces, which are followed by one that only holds the end
    float bucket_count;   // a power of two, so that `t` times it is exact
    tween__piece *pieces; // in order of `start`
    int32_t *buckets;     // the piece at each of as many even steps of `t`, and at 1
    void *allocation;     // NULL in the caller's memory
};

// -- Cutting a bezier into pieces --------------------------------------------

typedef struct tween__cutter {
    double controls[4][3]; // of the bezier at hand
    double tolerance;
    double length; // so far, as is `count`
    int count;
    tween_path *path; // NULL while only measuring
} tween__cutter;

static double tween__gap(const double a[3], const double b[3]) {
    double gap[3] = {b[0] - a[0], b[1] - a[1], b[2] - a[2]};
    return sqrt(tween__dot3(gap, gap));
}

// As an offset from the first point, so that a small bend far from the origin keeps its digits.
static void tween__bezier_point(double out[3], const tween__cutter *cutter, double s) {
    TWEEN__UNFUSED
    for (int i = 0; i < 3; i++) {
        double a = cutter->controls[0][i], b = cutter->controls[1][i] - a;
        double c = cutter->controls[2][i] - a, d = cutter->controls[3][i] - a;
        out[i] = s * (3 * (1 - s) * ((1 - s) * b + s * c) + s * s * d);
    }
}

// Gives the velocity too.
static double tween__bezier_speed(double velocity[3], const tween__cutter *cutter, double s) {
    TWEEN__UNFUSED
    const double(*p)[3] = cutter->controls;
    for (int i = 0; i < 3; i++) {
        double a = p[1][i] - p[0][i], b = p[2][i] - p[1][i], c = p[3][i] - p[2][i];
        velocity[i] = 3 * ((1 - s) * ((1 - s) * a + 2 * s * b) + s * s * c);
    }
    return sqrt(tween__dot3(velocity, velocity));
}

// By Gauss's rule of three points.
static double tween__arc_length(const tween__cutter *cutter, double from, double span) {
    TWEEN__UNFUSED
    double velocity[3], middle = from + span / 2, reach = span * 0.3872983346207417;
    double sum = 8 * tween__bezier_speed(velocity, cutter, middle);
    sum += 5 * tween__bezier_speed(velocity, cutter, middle - reach);
    sum += 5 * tween__bezier_speed(velocity, cutter, middle + reach);
    return sum * span / 18;
}

// The cubic with the arc's two ends and its directions there, which it leaves at the arc's speed.
// The directions are taken just inside, as a bezier may stand still or turn round at an end.
static void tween__fit_arc(double powers[4][3], const tween__cutter *cutter, double from,
                           double span, double length) {
    TWEEN__UNFUSED
    double end[3], first[3], last[3];
    double first_speed = tween__bezier_speed(first, cutter, from + span * 1e-8);
    double last_speed = tween__bezier_speed(last, cutter, from + span * (1 - 1e-8));
    tween__bezier_point(powers[0], cutter, from);
    tween__bezier_point(end, cutter, from + span);
    for (int i = 0; i < 3; i++) {
        double chord = end[i] - powers[0][i];
        double arrival = last_speed > 0 ? last[i] / last_speed * length : chord;
        powers[1][i] = first_speed > 0 ? first[i] / first_speed * length : chord;
        powers[2][i] = 3 * chord - 2 * powers[1][i] - arrival;
        powers[3][i] = powers[1][i] + arrival - 2 * chord;
    }
}

static bool tween__piece_hits(double powers[4][3], double u, const tween__cutter *cutter,
                              double s) {
    TWEEN__UNFUSED
    double got[3], wanted[3];
    tween__bezier_point(wanted, cutter, s);
    for (int i = 0; i < 3; i++) {
        got[i] = powers[0][i] + u * (powers[1][i] + u * (powers[2][i] + u * powers[3][i]));
    }
    return tween__gap(got, wanted) <= cutter->tolerance;
}

static void tween__add_piece(tween__cutter *cutter, double powers[4][3], double length) {
    // The second test is for x87, where two runs of one sum need not agree.
    if (cutter->path && cutter->count < cutter->path->count) {
        tween__piece *piece = cutter->path->pieces + cutter->count;
        piece->start = tween__clamp01((float)(cutter->length / (double)cutter->path->length));
        for (int i = 0; i < 12; i++) {
            double origin = i < 3 ? cutter->controls[0][i] : 0;
            piece->powers[i / 3][i % 3] = (float)(origin + powers[i / 3][i % 3]);
        }
    }
    cutter->count++;
    cutter->length += length;
}

static void tween__cut(tween__cutter *cutter, double from, double span, int halvings) {
    TWEEN__UNFUSED
    double powers[4][3], along[5] = {0};
    bool fits = true;
    for (int i = 0; i < 4; i++) {
        along[i + 1] = along[i] + tween__arc_length(cutter, from + span * i / 4, span / 4);
    }
    tween__fit_arc(powers, cutter, from, span, along[4]);
    for (int i = 1; i < 4; i++) {
        fits = fits && tween__piece_hits(powers, along[i] / along[4], cutter, from + span * i / 4);
    }
    if (fits || halvings == TWEEN__MAX_HALVINGS) {
        tween__add_piece(cutter, powers, along[4]);
    } else {
        tween__cut(cutter, from, span / 2, halvings + 1);
        tween__cut(cutter, from + span / 2, span / 2, halvings + 1);
    }
}

// -- From points to beziers --------------------------------------------------

// A closed path's indices go round.
static void tween__path_point(double out[3], const tween_path_desc *desc, int index) {
    int first = (index + desc->count) % desc->count * desc->dimensions;
    for (int i = 0; i < 3; i++) {
        out[i] = i < desc->dimensions ? (double)desc->points[first + i] : 0;
    }
}

// The distance to the nearest point in the direction `step` that is somewhere else, or 0.
static double tween__neighbour(double out[3], const tween_path_desc *desc, int index, int step) {
    double here[3], distance = 0;
    tween__path_point(here, desc, index);
    for (index += step; distance == 0 && (desc->closed || (index >= 0 && index < desc->count));
         index += step) {
        tween__path_point(out, desc, index);
        distance = tween__gap(here, out);
    }
    return distance;
}

// The control point beside point `index`, on the way to a different point at `index + step`. With
// nothing behind it, or on a polyline, it lies straight ahead.
static void tween__path_control(double out[3], const tween_path_desc *desc, int index, int step) {
    TWEEN__UNFUSED
    double before[3] = {0}, here[3], after[3] = {0}, ahead, behind = 0;
    tween__path_point(here, desc, index);
    ahead = sqrt(tween__neighbour(after, desc, index, step));
    if (desc->kind == TWEEN_CATMULL_ROM) {
        behind = sqrt(tween__neighbour(before, desc, index, -step));
    }
    for (int i = 0; i < 3; i++) {
        double tangent = after[i] - here[i];
        if (behind > 0) {
            tangent = (tangent * behind + (here[i] - before[i]) * ahead * ahead / behind) /
                      (behind + ahead);
        }
        out[i] = here[i] + tangent / 3;
    }
}

// Loads the bezier that starts at point `index`, and returns the length of its control polygon.
static double tween__load_bezier(double p[4][3], const tween_path_desc *desc, int index) {
    bool given = desc->kind == TWEEN_BEZIER;
    for (int i = 0; i < 4; i++) {
        tween__path_point(p[i], desc, index + (given ? i : i / 2));
    }
    if (!given && tween__gap(p[0], p[3]) > 0) {
        tween__path_control(p[1], desc, index, 1);
        tween__path_control(p[2], desc, index + 1, -1);
    }
    return tween__gap(p[0], p[1]) + tween__gap(p[1], p[2]) + tween__gap(p[2], p[3]);
}

// Fills the pieces of `path` or, if it is NULL, only counts and measures them.
static tween__cutter tween__cut_path(const tween_path_desc *desc, tween_path *path) {
    tween__cutter cutter = {{{0}}, 0, 0, 0, NULL};
    cutter.path = path;
    for (int i = 0; i < desc->count - !desc->closed; i += desc->kind == TWEEN_BEZIER ? 3 : 1) {
        cutter.tolerance = TWEEN__PATH_TOLERANCE * tween__load_bezier(cutter.controls, desc, i);
        if (cutter.tolerance > 0) {
            tween__cut(&cutter, 0, 1, 0);
        }
    }
    return cutter;
}

// -- Making ------------------------------------------------------------------

static const char *tween__path_fault(const tween_path_desc *desc) {
    if (!desc || !desc->points) {
        return "the description or its points are NULL";
    }
    if (desc->dimensions != 2 && desc->dimensions != 3) {
        return "dimensions is neither 2 nor 3";
    }
    if (TWEEN__ENUM(desc->kind) > TWEEN_BEZIER) {
        return "the kind of path is unknown";
    }
    if (desc->count < 1 || desc->count > TWEEN_MAX_POINTS) {
        return "the count of points is not from 1 to 100000";
    }
    if (desc->kind == TWEEN_BEZIER && desc->count % 3 != !desc->closed) {
        return "the count of a bezier's points is not 3n + 1, or 3n if it is closed";
    }
    return NULL;
}

// Coordinates are kept well inside the range of floats, so that the length is too.
static bool tween__check_path(const tween_path_desc *desc, const char *function) {
    if (tween__path_fault(desc)) {
        tween__report(NULL, TWEEN_ERROR_ARGUMENT, function, "%S", tween__path_fault(desc));
        return false;
    }
    for (int i = 0; i < desc->count * desc->dimensions; i++) {
        if (!tween__is_finite(desc->points[i]) || fabsf(desc->points[i]) > 1e30f) {
            tween__report(NULL, TWEEN_ERROR_ARGUMENT, function,
                          "point %d is NaN, infinite or beyond 1e30", i / desc->dimensions);
            return false;
        }
    }
    return true;
}

// Fills in all of `path` but its pointers. Returns the size of its memory, or 0 on failure.
static size_t tween__plan_path(tween_path *path, const tween_path_desc *desc,
                               const char *function) {
    tween__cutter measured;
    if (!tween__check_path(desc, function)) {
        return 0;
    }
    measured = tween__cut_path(desc, NULL);
    path->dimensions = desc->dimensions;
    path->length = (float)measured.length;
    path->closed = desc->closed;
    path->count = measured.count ? measured.count : 1;
    path->bucket_count = (float)(16 << tween__highest_bit((uint64_t)path->count));
    return 15 + sizeof *path + (size_t)(path->count + 1) * sizeof *path->pieces +
           ((size_t)path->bucket_count + 1) * sizeof *path->buckets;
}

// The ends are copied, to be exact. A path of no length is its first piece, which stands still.
static void tween__fill_path(tween_path *path, const tween_path_desc *desc) {
    size_t size = (size_t)desc->dimensions * sizeof(float);
    int last = desc->closed ? 0 : (desc->count - 1) * desc->dimensions;
    memset(path->pieces, 0, (size_t)(path->count + 1) * sizeof *path->pieces);
    for (int i = 1; i <= path->count; i++) {
        path->pieces[i].start = 1;
    }
    tween__cut_path(desc, path);
    memcpy(path->pieces[0].powers, desc->points, size);
    memcpy(path->pieces[path->count].powers, desc->points + last, size);
}

static void tween__index_path(tween_path *path) {
    tween__piece *pieces = path->pieces;
    for (int i = 0, bucket = 0; i < path->count; i++) {
        float span = pieces[i + 1].start - pieces[i].start;
        pieces[i].scale = span > 1e-30f ? 1 / span : 0;
        while (bucket < (double)(pieces[i + 1].start * path->bucket_count)) {
            path->buckets[bucket++] = i;
        }
    }
    path->buckets[(int)path->bucket_count] = path->count - 1;
}

size_t tween_path_memory_size(const tween_path_desc *desc) {
    tween_path plan;
    return tween__plan_path(&plan, desc, "tween_path_memory_size");
}

tween_path *tween_path_create(const tween_path_desc *desc) {
    tween_path plan, *path;
    size_t size = tween__plan_path(&plan, desc, "tween_path_create");
    if (!size) {
        return NULL;
    }
    path = (tween_path *)(void *)tween__obtain(NULL, "tween_path_create", size, desc->memory,
                                               desc->memory_size, &plan.allocation);
    if (!path) {
        return NULL;
    }
    plan.pieces = (tween__piece *)(void *)(path + 1);
    plan.buckets = (int32_t *)(void *)(plan.pieces + plan.count + 1);
    *path = plan;
    tween__fill_path(path, desc);
    tween__index_path(path);
    return path;
}

void tween_path_destroy(tween_path *path) {
    if (path && path->allocation) {
        TWEEN_FREE(path->allocation);
    }
}

float tween_path_length(const tween_path *path) {
    return path ? path->length : 0;
}

// -- Sampling ----------------------------------------------------------------

// For `t` from 0 to below 1. There are 8 to 16 buckets to a piece, so few hold a joint.
TWEEN__HOT const tween__piece *tween__find_piece(const tween_path *path, float t) {
    const int32_t *bucket = path->buckets + (int)(t * path->bucket_count);
    const tween__piece *piece = path->pieces + bucket[0];
    if (piece[1].start > t) {
        return piece;
    }
    return piece + 1 + tween__search(&piece[1].start, sizeof *piece, bucket[1] - bucket[0], t);
}

TWEEN__HOT tween__quad tween__piece_point(const tween__piece *piece, float u) {
    tween__quad sum = tween__quad_scale(tween__quad_load(piece->powers[3]), u);
    sum = tween__quad_scale(tween__quad_add(sum, tween__quad_load(piece->powers[2])), u);
    sum = tween__quad_scale(tween__quad_add(sum, tween__quad_load(piece->powers[1])), u);
    return tween__quad_add(sum, tween__quad_load(piece->powers[0]));
}

// Along x where there is no motion.
static void tween__piece_direction(float *out, int dimensions, const tween__piece *piece, float u) {
    TWEEN__UNFUSED
    double velocity[3], speed;
    for (int i = 0; i < 3; i++) {
        velocity[i] = (double)(piece->powers[1][i] +
                               u * (2 * piece->powers[2][i] + 3 * u * piece->powers[3][i]));
    }
    speed = sqrt(tween__dot3(velocity, velocity));
    for (int i = 0; i < dimensions && i < 3; i++) {
        out[i] = (float)(speed > 0 ? velocity[i] / speed : i == 0);
    }
}

// At the start or the end, or straight on from there by `beyond` times the length.
TWEEN__COLD void tween__sample_end(const tween_path *path, bool end, float beyond, float *point,
                                   float *direction) {
    TWEEN__UNFUSED
    const float *place = path->pieces[end ? path->count : 0].powers[0];
    float heading[3] = {0};
    tween__piece_direction(heading, 3, path->pieces + (end ? path->count - 1 : 0),
                           end ? 1.0f : 0.0f);
    for (int i = 0; point && i < path->dimensions; i++) {
        point[i] = beyond == 0 ? place[i] : place[i] + heading[i] * path->length * beyond;
    }
    if (direction) {
        memcpy(direction, heading, (size_t)path->dimensions * sizeof(float));
    }
}

// Strictly between 0 and 1, and so not NaN.
TWEEN__HOT bool tween__is_within_path(float t) {
    return tween__bits(t) - 1 < 0x3f800000U - 1;
}

TWEEN__HOT void tween__sample_inside(const tween_path *path, float t, float *point,
                                     float *direction) {
    const tween__piece *piece = tween__find_piece(path, t);
    float u = (t - piece->start) * piece->scale;
    if (point && path->dimensions == 2) {
        tween__quad_store(point, tween__piece_point(piece, u), 2);
    } else if (point) {
        tween__quad_store(point, tween__piece_point(piece, u), 3);
    }
    if (direction) {
        tween__piece_direction(direction, path->dimensions, piece, u);
    }
}

TWEEN__COLD void tween__sample_outside(const tween_path *path, float t, float *point,
                                       float *direction) {
    t = tween__is_finite(t) ? t : tween__clamp01(t);
    t = path->closed && t != 1 ? t - floorf(t) : t;
    if (tween__is_within_path(t)) {
        tween__sample_inside(path, t, point, direction);
    } else {
        tween__sample_end(path, t > 0, t > 0 ? t - 1 : t, point, direction);
    }
}

TWEEN__HOT void tween__sample_path(const tween_path *path, float t, float *point,
                                   float *direction) {
    if (tween__is_within_path(t)) {
        tween__sample_inside(path, t, point, direction);
    } else {
        tween__sample_outside(path, t, point, direction);
    }
}

void tween_path_sample(const tween_path *path, float t, float *point, float *direction) {
    if (path) {
        tween__sample_path(path, t, point, direction);
    }
}

// == Storage =================================================================
// Whatever a tween may ever need is set aside when it is made. A growing world adds under a
// hundredth of what it has at a time; a fixed world has all of it from the start, in slots of the
// largest size.

// Memory that stays until the world goes, aligned for wides and, if large, to a cache line. NULL
// if there is none.
static char *tween__take_chunk(tween_world *world, size_t size) {
    size_t alignment = size > 8192 ? 64 : 32;
    char *chunk = (char *)TWEEN_MALLOC(size + alignment);
    if (!chunk) {
        return NULL;
    }
    memcpy(chunk, &world->chunks, sizeof world->chunks);
    world->chunks = chunk;
    return chunk + alignment - (uintptr_t)chunk % alignment;
}

// Lengthens an array to hold at least `needed` items. `array` points to the pointer to it.
static bool tween__grow(const tween_world *world, void *array, uint32_t *capacity, uint32_t needed,
                        size_t size) {
    uint32_t larger = needed + needed / 8;
    void *old, *now;
    if (needed <= *capacity) {
        return true;
    }
    now = world->fixed ? NULL : TWEEN_MALLOC(larger * size);
    if (!now) {
        return false;
    }
    memcpy(&old, array, sizeof old);
    memset(now, 0, larger * size);
    if (old) {
        memcpy(now, old, *capacity * size);
        TWEEN_FREE(old);
    }
    memcpy(array, &now, sizeof now);
    *capacity = larger;
    return true;
}

// -- Nodes -------------------------------------------------------------------

// Slots with the same records before the node, and about as much after it, share a pool.
TWEEN__HOT unsigned tween__pool_for(uint32_t flags, size_t payload) {
    return (unsigned)((payload + TWEEN__PAYLOAD_STEP - 1) / TWEEN__PAYLOAD_STEP * 8 +
                      (flags >> TWEEN__PREFIX_SHIFT & 7));
}

static size_t tween__slot_size(unsigned pool) {
    return tween__prefix((pool & 7) << TWEEN__PREFIX_SHIFT) + sizeof(tween__node) +
           (size_t)(pool / 8) * TWEEN__PAYLOAD_STEP;
}

// The end of the line is due before all timers as a signed number, and after them as an unsigned.
static void tween__add_first_page(tween_world *world) {
    tween__node *end = &world->nobody[TWEEN__LINE_END];
    world->pages[0].first = (char *)world->nobody;
    world->pages[0].stride = sizeof *end;
    world->page_count = 1;
    end->bits = end->timer.side[0] = end->timer.side[1] = TWEEN__LINE_END;
    end->due = -1;
}

// Puts `count` slots at `memory`, laid out as for `layout`, into `pool`.
static void tween__add_page(tween_world *world, unsigned pool, unsigned layout, char *memory,
                            uint32_t count) {
    uint32_t index = world->page_count ? world->page_count : 1;
    tween__page *page = &world->pages[index];
    if (index == 1) {
        tween__add_first_page(world);
    }
    world->page_count++;
    page->first = memory + tween__prefix((layout & 7) << TWEEN__PREFIX_SHIFT);
    page->stride = (uint32_t)tween__slot_size(layout);
    page->count = (uint16_t)count;
    page->pool = (uint16_t)pool;
    world->node_pools[pool].owned += count;
    while (count--) {
        tween__node *node = tween__at(world, index << 8 | count);
        node->bits = world->first_generation << TWEEN__REF_BITS | index << 8 | count;
        node->flags = TWEEN__DEAD;
        node->lane = world->node_pools[pool].free;
        world->node_pools[pool].free = index << 8 | count;
    }
}

TWEEN__COLD bool tween__grow_pool(tween_world *world, unsigned pool, unsigned layout) {
    uint32_t count = (uint32_t)tween__clamp(world->node_pools[pool].owned >> 7,
                                            world->node_pools[pool].owned < 64 ? 16 : 48, 256);
    uint32_t pages = world->page_count + 2;
    char *memory;
    if (pages > 1U << (TWEEN__REF_BITS - 8) ||
        !tween__grow(world, &world->pages, &world->page_capacity, pages, sizeof(tween__page))) {
        return false;
    }
    memory = tween__take_chunk(world, count * tween__slot_size(layout));
    if (memory) {
        tween__add_page(world, pool, layout, memory, count);
    }
    return memory != NULL;
}

// From a pool that has one. Its step and loop are zeroed; most of the rest is for the caller to
// set.
TWEEN__HOT tween__node *tween__take_node(tween_world *world, unsigned pool, uint32_t flags) {
    tween__node *node = tween__at(world, world->node_pools[pool].free);
    world->node_pools[pool].free = node->lane;
    node->flags = flags;
    node->lane = 0;
    node->origin = 0;
    node->floats[0] = 0;
    if (flags & TWEEN__STEP) {
        memset(tween__step_of(node), 0, sizeof(tween__step));
    }
    if (flags & TWEEN__LOOPS) {
        memset(tween__loop_of(node), 0, sizeof(tween__loop));
    }
    return node;
}

// A slot whose generations are used up is never used again, so that no handle comes back to life.
TWEEN__HOT void tween__give_node(tween_world *world, tween__node *node) {
    tween__node_pool *pool = &world->node_pools[world->pages[tween__ref_of(node) >> 8].pool];
    uint64_t generation = (node->bits >> TWEEN__REF_BITS) + 1;
    node->flags = TWEEN__DEAD;
    if (generation % ((uint64_t)1 << TWEEN__GENERATION_BITS)) {
        node->bits += (uint64_t)1 << TWEEN__REF_BITS;
        node->lane = pool->free;
        pool->free = tween__ref_of(node);
    }
}

// Every live root in turn, starting from NULL.
static tween__node *tween__next_root(const tween_world *world, const tween__node *root) {
    for (tween__ref ref = root ? tween__ref_of(root) + 1 : 0; ref >> 8 < world->page_count; ref++) {
        if ((ref & 255) >= world->pages[ref >> 8].count) {
            ref |= 255;
        } else if (!tween__has(tween__at(world, ref), TWEEN__DEAD | TWEEN__STEP)) {
            return tween__at(world, ref);
        }
    }
    return NULL;
}

// -- Blocks of lanes ---------------------------------------------------------

#define TWEEN__MAX_BLOCK 32   // lanes
#define TWEEN__MAX_COLUMNS 11 // of a form

TWEEN__HOT size_t tween__columns(unsigned form) {
    static const uint8_t columns[TWEEN__FORMS] = {2,
                                                  4,
                                                  6,
                                                  8,
                                                  9,
                                                  8,
                                                  8,
                                                  8,
                                                  8,
                                                  8,
                                                  8,
                                                  8,
                                                  8,
                                                  8,
                                                  8,
                                                  5,
                                                  8,
                                                  11,
                                                  7,
                                                  7,
                                                  sizeof(tween__keys_row) / 4,
                                                  sizeof(void *) / 4,
                                                  4,
                                                  sizeof(tween__integer_form) / 4,
                                                  sizeof(void *) / 4,
                                                  sizeof(tween__custom_row) / 4};
    return columns[form];
}

TWEEN__HOT size_t tween__lanes_size(size_t columns) {
    return sizeof(tween__lanes) + columns * 8 * sizeof(float);
}

TWEEN__HOT tween__block_pool *tween__block_pool_for(tween_world *world, unsigned form) {
    return &world->block_pools[world->fixed ? 0 : form];
}

static void tween__add_blocks(tween_world *world, tween__block_pool *pool, char *memory,
                              uint32_t count, size_t size) {
    uint32_t first = world->block_count ? world->block_count : 1; // lane 0 is none
    world->block_count = first + count;
    pool->owned += count;
    while (count--) {
        world->blocks[first + count].lanes = (tween__lanes *)(void *)(memory + count * size);
        world->blocks[first + count].below = pool->free;
        world->blocks[first + count].form = TWEEN__FORMS;
        pool->free = first + count;
    }
}

TWEEN__COLD bool tween__grow_blocks(tween_world *world, unsigned form, uint32_t needed) {
    tween__block_pool *pool = &world->block_pools[form];
    uint32_t count = needed - pool->owned + (uint32_t)tween__clamp(pool->owned >> 7, 0, 256);
    size_t size = tween__lanes_size(tween__columns(form)) * (TWEEN__MAX_BLOCK / 8);
    char *memory;
    world->block_size = TWEEN__MAX_BLOCK;
    if (!tween__grow(world, &world->blocks, &world->block_capacity, world->block_count + count + 1,
                     sizeof(tween__block))) {
        return false;
    }
    memory = tween__take_chunk(world, count * size);
    if (memory) {
        tween__add_blocks(world, pool, memory, count, size);
    }
    return memory != NULL;
}

// Makes sure of room for `more` lanes, and of a spare block for a bank not wanted before. Named
// eases may be mixed in one more.
static bool tween__provide_lanes(tween_world *world, unsigned form, unsigned bank, uint32_t more) {
    tween__block_pool *pool = &world->block_pools[form];
    uint64_t banks =
        ((uint64_t)1 << bank | (uint64_t)(bank < TWEEN_EASE_COUNT) << TWEEN__MIXED_BANK) &
        ~pool->wanted;
    uint32_t spare = pool->spare + (banks != 0) + ((banks & (banks - 1)) != 0);
    uint32_t needed = (pool->reserved + more + TWEEN__MAX_BLOCK - 1) / TWEEN__MAX_BLOCK + spare;
    if (needed > pool->owned && !tween__grow_blocks(world, form, needed)) {
        return false;
    }
    pool->wanted |= banks;
    pool->spare = spare;
    pool->room = (pool->owned - spare) * TWEEN__MAX_BLOCK;
    return true;
}

// -- Giving it all back ------------------------------------------------------

// TWEEN_FREE is never given NULL.
static void tween__free(void *allocation) {
    if (allocation) {
        TWEEN_FREE(allocation);
    }
}

// A generation that no handle of this world has had.
static uint64_t tween__unused_generation(const tween_world *world) {
    uint64_t unused = world->first_generation;
    for (uint32_t page = 1; page < world->page_count; page++) {
        for (uint32_t slot = 0; slot < world->pages[page].count; slot++) {
            uint64_t generation = tween__at(world, page << 8 | slot)->bits >> TWEEN__REF_BITS;
            unused = generation < unused ? unused : generation + 1;
        }
    }
    return unused;
}

// The default world is left as new, but for what its old handles and its errors need.
TWEEN__COLD void tween__free_world(tween_world *world) {
    if (world == &tween__default_world) {
        world->first_generation = tween__unused_generation(world);
    }
    while (world->chunks) {
        void *chunk = world->chunks;
        memcpy(&world->chunks, chunk, sizeof chunk);
        TWEEN_FREE(chunk);
    }
    if (!world->fixed) {
        tween__free(world->pages);
        tween__free(world->buckets);
        tween__free(world->blocks);
        tween__free(world->tables);
        tween__free(world->families);
        tween__free(world->riders);
    }
    if (world == &tween__default_world) {
        memset(world, 0, offsetof(tween_world, first_generation));
    } else {
        tween__free(world->allocation);
    }
}

// == Lists and trees =========================================================
// Whatever must be kept in order is a splay tree, threaded through the nodes. It allocates nothing,
// and costs a constant per item when items come and go in order, as they mostly do.

typedef enum tween__order {
    TWEEN__BY_EDGE,    // timers and queues: by time, ends before starts, then by age
    TWEEN__BY_SWEEP,   // the same links: by time, then by the number lent to `lane`
    TWEEN__BY_TURN,    // watchers and endings: older roots first, steps before their parents
    TWEEN__BY_ADDRESS, // the address index, whose items are entries and not refs
    TWEEN__BLOCKS      // a list only
} tween__order;

// Keys compare part by part. No two items of a tree have the same.
typedef struct tween__key {
    uint64_t part[4];
} tween__key;

// An entry of the address index is a ref, doubled, plus 1 if it stands for the node's `user`.
// Its key is its address, its group, its owner and its age. A group is all the users at an address,
// all the targets of one size there, or all the tweens of one setter with that user.
enum { TWEEN__ADDRESS, TWEEN__GROUP_PART, TWEEN__OWNER_PART, TWEEN__AGE_PART };
#define TWEEN__FIRST_SETTER 128

TWEEN__HOT uint64_t tween__filed_under(unsigned rank, uint64_t owner) {
    return (uint64_t)rank << 62 | owner;
}

// The age comes first, so that rivals are met in an order that does not depend on their slots.
TWEEN__HOT uint64_t tween__owner_key(const tween__node *root) {
    return (uint64_t)root->age_low << TWEEN__REF_BITS | tween__ref_of(root);
}

// Where the steps of a step's root are that have this rank.
TWEEN__HOT uint64_t tween__filed_with(const tween__node *step, unsigned rank) {
    return tween__filed_under(rank, tween__step_of(step)->owner);
}

TWEEN__HOT uint64_t tween__setter_group(void (*set)(const void *, void *),
                                        void (*set_float)(float, void *)) {
    return TWEEN__FIRST_SETTER + (uint64_t)(set ? (uintptr_t)set : (uintptr_t)set_float);
}

TWEEN__HOT tween__key tween__target_key(const tween__node *node) {
    tween__key key = {{(uintptr_t)node->target, tween__size(node), tween__owner_key(node), 0}};
    unsigned rank = tween__rank(node);
    if (!tween__has_address(node)) {
        const tween__calls *calls = tween__calls_of(node);
        key.part[TWEEN__ADDRESS] = (uintptr_t)calls->user;
        key.part[TWEEN__GROUP_PART] = tween__setter_group(calls->set, calls->set_float);
    }
    if (rank == TWEEN__RIDING) {
        key.part[TWEEN__OWNER_PART] = !tween__rider_of(node)->riding;
        key.part[TWEEN__AGE_PART] = tween__age(node);
    } else if (rank == TWEEN__PARKED) {
        key.part[TWEEN__OWNER_PART] = tween__age(node);
    } else if (tween__has(node, TWEEN__STEP)) {
        key.part[TWEEN__OWNER_PART] = tween__step_of(node)->owner;
        key.part[TWEEN__AGE_PART] = rank == TWEEN__ON_TOP ? ~tween__age(node) : tween__age(node);
    }
    key.part[TWEEN__OWNER_PART] = tween__filed_under(rank, key.part[TWEEN__OWNER_PART]);
    return key;
}

TWEEN__HOT tween__node *tween__node_of(const tween_world *world, tween__order order,
                                       uint32_t item) {
    return tween__at(world, order == TWEEN__BY_ADDRESS ? item >> 1 : item);
}

TWEEN__HOT tween__key tween__key_of(const tween_world *world, tween__order order, uint32_t item) {
    const tween__node *node = tween__node_of(world, order, item);
    const uint32_t mirrored = TWEEN__STEP | TWEEN__BACKWARD;
    tween__key key = {{(uint64_t)node->due ^ (uint64_t)1 << 63, 0, 0, 0}};
    if (order == TWEEN__BY_EDGE) {
        key.part[1] = node->flags & TWEEN__STARTS;
        key.part[2] = (node->flags & mirrored) == mirrored ? ~tween__age(node) : tween__age(node);
    } else if (order == TWEEN__BY_SWEEP) {
        key.part[1] = node->lane;
    } else if (order == TWEEN__BY_TURN) {
        key.part[0] = tween__calls_of(node)->turn;
        key.part[1] = tween__age(node);
    } else if (item & 1) {
        key.part[TWEEN__ADDRESS] = (uintptr_t)tween__calls_of(node)->user;
        key.part[TWEEN__OWNER_PART] = item;
    } else {
        return tween__target_key(node);
    }
    return key;
}

// The bytes from the entry of a node's `user` to that of its target.
#define TWEEN__BETWEEN_ENTRIES \
    (sizeof(tween__calls) - offsetof(tween__calls, entry) + offsetof(tween__node, entry))

TWEEN__HOT tween__links *tween__links_of(const tween_world *world, tween__order order,
                                         uint32_t item) {
    tween__node *node;
    if (order == TWEEN__BLOCKS) {
        return &world->blocks[item].links;
    }
    node = tween__node_of(world, order, item);
    switch (order) {
    case TWEEN__BY_TURN:
        return &tween__calls_of(node)->links;
    case TWEEN__BY_ADDRESS:
        // Users and targets are mixed at random, so a product is cheaper than a branch.
        return (tween__links *)tween__beside(&node->entry,
                                             -(ptrdiff_t)((item & 1) * TWEEN__BETWEEN_ENTRIES));
    default:
        return &node->timer;
    }
}

// -- Lists -------------------------------------------------------------------
// A list's own links are its last item and its first, as if it were an item of a ring.

TWEEN__HOT void tween__list_append(tween_world *world, tween__order order, tween__links *list,
                                   uint32_t item) {
    tween__links *links = tween__links_of(world, order, item);
    links->side[0] = list->side[0];
    links->side[1] = 0;
    (list->side[0] ? tween__links_of(world, order, list->side[0]) : list)->side[1] = item;
    list->side[0] = item;
}

TWEEN__HOT void tween__list_remove(tween_world *world, tween__order order, tween__links *list,
                                   uint32_t item) {
    tween__links links = *tween__links_of(world, order, item);
    (links.side[0] ? tween__links_of(world, order, links.side[0]) : list)->side[1] = links.side[1];
    (links.side[1] ? tween__links_of(world, order, links.side[1]) : list)->side[0] = links.side[0];
}

// -- Trees -------------------------------------------------------------------

// Below 0, 0 or above 0, as `key` comes before, at or after the other.
TWEEN__HOT int tween__compare_keys(const tween__key *key, const tween__key *other) {
    const uint64_t *a = key->part, *b = other->part;
    if (a[0] != b[0]) {
        return a[0] < b[0] ? -1 : 1;
    }
    if (a[1] != b[1]) {
        return a[1] < b[1] ? -1 : 1;
    }
    if (a[2] != b[2]) {
        return a[2] < b[2] ? -1 : 1;
    }
    return (a[3] > b[3]) - (a[3] < b[3]);
}

TWEEN__HOT int tween__compare(const tween_world *world, tween__order order, const tween__key *key,
                              uint32_t item) {
    tween__key other = tween__key_of(world, order, item);
    return tween__compare_keys(key, &other);
}

// Brings the item with `key`, or else a neighbour of it, to the top of a tree that is not empty,
// and says how `key` compares with that item. This is Sleator and Tarjan's top-down splay.
TWEEN__HOT int tween__splay_kernel(const tween_world *world, tween__order order, uint32_t *tree,
                                   const tween__key *key) {
    tween__links passed = {{0, 0}}, *links = tween__links_of(world, order, *tree);
    uint32_t *tips[2], top = *tree;
    int sign = tween__compare(world, order, key, top);
    tips[0] = &passed.side[0];
    tips[1] = &passed.side[1];
    while (sign && links->side[sign > 0]) {
        int side = sign > 0;
        uint32_t child = links->side[side];
        tween__links *below = tween__links_of(world, order, child);
        sign = tween__compare(world, order, key, child);
        if (sign && (sign > 0) == side && below->side[side]) {
            links->side[side] = below->side[!side];
            below->side[!side] = top;
            top = child;
            links = below;
            child = links->side[side];
            below = tween__links_of(world, order, child);
            sign = tween__compare(world, order, key, child);
        }
        *tips[!side] = top;
        tips[!side] = &links->side[side];
        top = child;
        links = below;
    }
    *tips[0] = links->side[0];
    *tips[1] = links->side[1];
    *links = passed;
    *tree = top;
    return sign;
}

static int tween__splay(const tween_world *world, tween__order order, uint32_t *tree,
                        const tween__key *key) {
    return order == TWEEN__BY_EDGE
               ? tween__splay_kernel(world, TWEEN__BY_EDGE, tree, key) // the busy one
               : tween__splay_kernel(world, order, tree, key);
}

static void tween__join_tree(const tween_world *world, tween__order order, uint32_t *tree,
                             uint32_t item) {
    tween__key key = tween__key_of(world, order, item);
    int side = tween__splay(world, order, tree, &key) > 0;
    tween__links *links = tween__links_of(world, order, item),
                 *top = tween__links_of(world, order, *tree);
    links->side[!side] = *tree;
    links->side[side] = top->side[side];
    top->side[side] = 0;
}

TWEEN__HOT void tween__insert(const tween_world *world, tween__order order, uint32_t *tree,
                              uint32_t item) {
    if (*tree) {
        tween__join_tree(world, order, tree, item);
    } else {
        memset(tween__links_of(world, order, item), 0, sizeof(tween__links));
    }
    *tree = item;
}

static void tween__leave_tree(const tween_world *world, tween__order order, uint32_t *tree,
                              uint32_t item) {
    tween__key key = tween__key_of(world, order, item);
    tween__links *links = tween__links_of(world, order, item);
    tween__splay(world, order, tree, &key);
    *tree = links->side[links->side[0] == 0];
    if (links->side[0] && links->side[1]) {
        tween__splay(world, order, tree, &key);
        tween__links_of(world, order, *tree)->side[1] = links->side[1];
    }
}

// The item's key must be what it was when it went in.
TWEEN__HOT void tween__remove(const tween_world *world, tween__order order, uint32_t *tree,
                              uint32_t item) {
    const tween__links *links = tween__links_of(world, order, item);
    if (*tree == item && !(links->side[0] && links->side[1])) {
        *tree = links->side[0] | links->side[1];
    } else {
        tween__leave_tree(world, order, tree, item);
    }
}

// The first item of a tree that is not empty, which is brought to the top.
TWEEN__HOT uint32_t tween__least(const tween_world *world, tween__order order, uint32_t *tree) {
    static const tween__key first = {{0, 0, 0, 0}};
    if (tween__links_of(world, order, *tree)->side[0]) {
        tween__splay(world, order, tree, &first);
    }
    return *tree;
}

// The same, but takes it out.
static uint32_t tween__pop(const tween_world *world, tween__order order, uint32_t *tree) {
    uint32_t item = tween__least(world, order, tree);
    *tree = tween__links_of(world, order, item)->side[1];
    return item;
}

// The item with `key`, or else the nearest above it (side 1) or below it (side 0), or 0.
static uint32_t tween__nearest(const tween_world *world, tween__order order, uint32_t *tree,
                               const tween__key *key, int side) {
    int sign = tween__splay(world, order, tree, key);
    if (sign && (sign > 0) == side) {
        tree = &tween__links_of(world, order, *tree)->side[side];
        if (*tree) {
            tween__splay(world, order, tree, key);
        }
    }
    return *tree;
}

// == Address index ===========================================================
// Which tweens point into this memory? Each 16-byte cell of it hashes to a bucket of entries. That
// is a list in no order while it is short, and a tree once it is not; so a question costs the size
// of the memory plus what it finds, however many tweens share a variable.

#define TWEEN__CELL 16
#define TWEEN__LOAD 2 // entries to a bucket, at most

// A bucket is its first entry and, above that, the length of its list.
#define TWEEN__ONE_MORE (2U << TWEEN__REF_BITS)
#define TWEEN__TREE (12 * TWEEN__ONE_MORE)

// The cell modulo the count of buckets, which has no small factor. An array of any stride then
// spreads evenly, and cells that are near each other get buckets that are.
TWEEN__HOT uint32_t *tween__bucket(const tween_world *world, uint64_t address) {
    return &world->buckets[(address / TWEEN__CELL * world->bucket_step >> 32) *
                               world->bucket_count >>
                           32];
}

static uint32_t tween__bucket_count(uint32_t at_least) {
    return (at_least + 28) / 30 * 30 + 1;
}

static void tween__use_buckets(tween_world *world, void *buckets, uint32_t count) {
    world->buckets = (uint32_t *)memset(buckets, 0, count * sizeof(uint32_t));
    world->bucket_count = count;
    world->bucket_step = UINT64_MAX / count + 1;
    world->entries = 0;
}

TWEEN__HOT tween__links *tween__entry_links(const tween_world *world, uint32_t entry) {
    return tween__links_of(world, TWEEN__BY_ADDRESS, entry);
}

TWEEN__HOT uint32_t tween__target_entry(const tween__node *node) {
    return tween__ref_of(node) * 2;
}

TWEEN__COLD void tween__add_to_tree(const tween_world *world, uint32_t *bucket, uint32_t entry) {
    uint32_t tree = *bucket >= TWEEN__TREE ? *bucket - TWEEN__TREE : 0;
    for (uint32_t next = tree ? 0 : *bucket % TWEEN__ONE_MORE; next;) {
        uint32_t listed = next;
        next = tween__entry_links(world, listed)->side[1];
        tween__insert(world, TWEEN__BY_ADDRESS, &tree, listed);
    }
    tween__insert(world, TWEEN__BY_ADDRESS, &tree, entry);
    *bucket = TWEEN__TREE + tree;
}

TWEEN__HOT void tween__add_to_bucket(tween_world *world, uint32_t *bucket, uint32_t entry,
                                     tween__links *links) {
    uint32_t first = *bucket % TWEEN__ONE_MORE;
    if (TWEEN__RARELY(*bucket >= TWEEN__TREE - TWEEN__ONE_MORE)) {
        tween__add_to_tree(world, bucket, entry);
    } else {
        *bucket += TWEEN__ONE_MORE - first + entry;
        links->side[0] = 0;
        links->side[1] = first;
        tween__entry_links(world, first)->side[0] = entry;
    }
    world->entries++;
}

TWEEN__COLD void tween__remove_from_tree(const tween_world *world, uint32_t *bucket,
                                         uint32_t entry) {
    uint32_t tree = *bucket - TWEEN__TREE;
    tween__leave_tree(world, TWEEN__BY_ADDRESS, &tree, entry);
    *bucket = tree ? TWEEN__TREE + tree : 0;
}

TWEEN__HOT void tween__remove_from_bucket(tween_world *world, uint32_t *bucket, uint32_t entry,
                                          tween__links links) {
    if (TWEEN__RARELY(*bucket >= TWEEN__TREE)) {
        tween__remove_from_tree(world, bucket, entry);
    } else {
        *bucket += (links.side[1] - entry) * !links.side[0] - TWEEN__ONE_MORE;
        tween__entry_links(world, links.side[0])->side[1] = links.side[1];
        tween__entry_links(world, links.side[1])->side[0] = links.side[0];
    }
    world->entries--;
}

// Where one of a node's two entries is filed.
TWEEN__HOT uintptr_t tween__address_of(const tween__node *node, bool user) {
    return (uintptr_t)(user || !tween__has_address(node) ? tween__calls_of(node)->user
                                                         : node->target);
}

TWEEN__HOT uint32_t *tween__target_bucket(const tween_world *world, const tween__node *node) {
    return tween__bucket(world, tween__address_of(node, false));
}

TWEEN__HOT uint32_t *tween__user_bucket(const tween_world *world, const tween__node *node) {
    return tween__bucket(world, tween__address_of(node, true));
}

TWEEN__HOT uint32_t *tween__bucket_of(const tween_world *world, uint32_t entry) {
    return tween__bucket(world, tween__address_of(tween__at(world, entry >> 1), entry & 1));
}

static void tween__add_entry(tween_world *world, uint32_t entry) {
    tween__add_to_bucket(world, tween__bucket_of(world, entry), entry,
                         tween__entry_links(world, entry));
}

static void tween__remove_entry(tween_world *world, uint32_t entry) {
    tween__remove_from_bucket(world, tween__bucket_of(world, entry), entry,
                              *tween__entry_links(world, entry));
}

// The entry with `key`, or else the nearest in its cell above it (side 1) or below it, or 0.
// `key` becomes the entry's.
TWEEN__HOT uint32_t tween__nearest_entry(const tween_world *world, uint32_t *bucket,
                                         tween__key *key, int side) {
    const tween__key wanted = *key;
    uint64_t cell = wanted.part[TWEEN__ADDRESS] / TWEEN__CELL;
    uint32_t entry = *bucket % TWEEN__ONE_MORE, best = 0;
    bool listed = *bucket < TWEEN__TREE;
    int sign = side ? 1 : -1;
    if (!listed) { // which leaves one to look at
        uint32_t tree = entry;
        entry = tween__nearest(world, TWEEN__BY_ADDRESS, &tree, key, side);
        *bucket = TWEEN__TREE + tree;
    }
    for (; entry; entry = listed ? tween__entry_links(world, entry)->side[1] : 0) {
        if (tween__address_of(tween__at(world, entry >> 1), entry & 1) / TWEEN__CELL == cell) {
            tween__key its = tween__key_of(world, TWEEN__BY_ADDRESS, entry);
            if (sign * tween__compare_keys(&its, &wanted) >= 0 &&
                (!best || sign * tween__compare_keys(&its, key) < 0)) {
                best = entry;
                *key = its;
            }
        }
    }
    return best;
}

// Entries are filed by where they begin, so a scan has to know how far back to look.
TWEEN__HOT void tween__note_target(tween_world *world, const void *target, size_t size) {
    uint32_t end = (uint32_t)((uintptr_t)target % TWEEN__CELL + size);
    if (TWEEN__RARELY(size > world->widest || end > TWEEN__CELL + world->overhang)) {
        world->widest = size > world->widest ? (uint32_t)size : world->widest;
        world->overhang = end > TWEEN__CELL + world->overhang ? end - TWEEN__CELL : world->overhang;
    }
}

static void tween__set_rank(tween_world *world, tween__node *node, unsigned rank) {
    tween__remove_entry(world, tween__target_entry(node));
    tween__note_rank(node, rank);
    tween__add_entry(world, tween__target_entry(node));
}

TWEEN__COLD bool tween__grow_index(tween_world *world, uint32_t entries) {
    uint32_t *old = world->buckets, old_count = world->bucket_count;
    uint32_t count = tween__bucket_count(entries * 3 / (2 * TWEEN__LOAD) + 2);
    void *buckets = TWEEN_MALLOC(count * sizeof *old);
    if (!buckets) {
        return false;
    }
    tween__use_buckets(world, buckets, count);
    for (uint32_t i = 0; old && i < old_count; i++) {
        for (uint32_t rest = old[i] % TWEEN__ONE_MORE; rest;) {
            uint32_t entry =
                old[i] >= TWEEN__TREE ? tween__least(world, TWEEN__BY_ADDRESS, &rest) : rest;
            rest = tween__entry_links(world, entry)->side[1];
            tween__add_entry(world, entry);
        }
    }
    tween__free(old);
    return true;
}

// With those that owners have been promised.
TWEEN__HOT uint32_t tween__entries_with(const tween_world *world, uint32_t more) {
    return world->entries + 2 * world->owned_ready + more;
}

TWEEN__HOT bool tween__index_has_room(const tween_world *world, uint32_t more) {
    return tween__entries_with(world, more) <= world->bucket_count * TWEEN__LOAD;
}

// -- Scans -------------------------------------------------------------------

// A walk over the entries that touch some memory, in order. It holds only the key to go on from,
// so entries may come and go on the way.
typedef struct tween__scan {
    tween__key key;
    uint64_t low, high;
    uint64_t first_group, last_group;
} tween__scan;

static tween__scan tween__scan_memory(const tween_world *world, const void *memory, size_t size) {
    tween__scan scan = {{{0, 0, 0, 0}}, (uintptr_t)memory, 0, 0, UINT64_MAX};
    uint64_t by_size = scan.low - (world->widest ? world->widest - 1 : 0);
    uint64_t by_cell = (scan.low - world->overhang) / TWEEN__CELL * TWEEN__CELL;
    scan.high =
        size < UINT64_MAX - TWEEN__CELL - scan.low ? scan.low + size : UINT64_MAX - TWEEN__CELL;
    scan.high = size && world->entries ? scan.high : 0;
    if (scan.low >= TWEEN_MAX_VALUE) {
        scan.key.part[TWEEN__ADDRESS] = by_size > by_cell ? by_size : by_cell;
    }
    return scan;
}

// Only the targets that have an address.
static tween__scan tween__scan_variables(const tween_world *world, const void *memory,
                                         size_t size) {
    tween__scan scan = tween__scan_memory(world, memory, size);
    scan.first_group = 1;
    scan.last_group = TWEEN__FIRST_SETTER - 1;
    return scan;
}

static tween__scan tween__scan_setter(const tween_world *world, const void *user, uint64_t group) {
    tween__scan scan = tween__scan_memory(world, user, 1);
    scan.key.part[TWEEN__ADDRESS] = scan.low;
    scan.first_group = scan.last_group = group;
    return scan;
}

// Whatever may have one of a tween's variables.
static tween__scan tween__scan_target(const tween_world *world, const tween__node *node) {
    if (!tween__has_address(node)) {
        return tween__scan_setter(world, tween__calls_of(node)->user,
                                  tween__target_key(node).part[TWEEN__GROUP_PART]);
    }
    return tween__scan_variables(world, node->target, tween__size(node));
}

// Goes on from where this part of the key has this value.
static void tween__skip_to(tween__scan *scan, int part, uint64_t value) {
    scan->key.part[part] = value;
    while (++part <= TWEEN__AGE_PART) {
        scan->key.part[part] = 0;
    }
}

// Passes over the entries that share this part of the key with the last one found.
static void tween__skip(tween__scan *scan, int part) {
    tween__skip_to(scan, part, scan->key.part[part] + 1);
}

// The next entry, or 0.
static uint32_t tween__next_entry(const tween_world *world, tween__scan *scan) {
    while (scan->key.part[TWEEN__ADDRESS] < scan->high) {
        uint64_t cell = scan->key.part[TWEEN__ADDRESS] / TWEEN__CELL, address, group;
        uint32_t *bucket = tween__bucket(world, cell * TWEEN__CELL);
        uint32_t entry = *bucket ? tween__nearest_entry(world, bucket, &scan->key, 1) : 0;
        address = scan->key.part[TWEEN__ADDRESS];
        group = scan->key.part[TWEEN__GROUP_PART];
        if (!entry) {
            tween__skip_to(scan, TWEEN__ADDRESS, (cell + 1) * TWEEN__CELL);
        } else if (group < scan->first_group) {
            tween__skip_to(scan, TWEEN__GROUP_PART, scan->first_group);
        } else if (group > scan->last_group) {
            tween__skip(scan, TWEEN__ADDRESS);
        } else if (address + (group && group < TWEEN__FIRST_SETTER ? group : 1) <= scan->low) {
            tween__skip(scan, TWEEN__GROUP_PART);
        } else if (address < scan->high) {
            scan->key.part[TWEEN__AGE_PART]++;
            return entry;
        }
    }
    return 0;
}

static tween__node *tween__next_target(const tween_world *world, tween__scan *scan) {
    return tween__at_or_null(world, tween__next_entry(world, scan) >> 1);
}

// The next that is filed under `owner`.
static tween__node *tween__next_of(const tween_world *world, tween__scan *scan, uint64_t owner) {
    tween__node *node = tween__next_target(world, scan);
    for (; node && scan->key.part[TWEEN__OWNER_PART] != owner;
         node = tween__next_target(world, scan)) {
        if (scan->key.part[TWEEN__OWNER_PART] < owner) {
            tween__skip_to(scan, TWEEN__OWNER_PART, owner);
        } else {
            tween__skip(scan, TWEEN__GROUP_PART);
        }
    }
    return node;
}

// -- Parts of targets --------------------------------------------------------

TWEEN__HOT unsigned tween__all_parts(const tween__node *node) {
    return (1U << tween__kind_parts(node->kind)) - 1;
}

TWEEN__HOT size_t tween__part_size(const tween__node *node) {
    unsigned parts = tween__kind_parts(node->kind);
    return parts > 1 ? tween__size(node) / parts : tween__size(node);
}

// Those that no other root has taken.
TWEEN__HOT unsigned tween__kept_parts(const tween__node *node) {
    return tween__has(node, TWEEN__DEAD)
               ? 0
               : tween__all_parts(node) & ~(node->flags >> TWEEN__LOST_SHIFT);
}

// Those that it writes.
TWEEN__HOT unsigned tween__shown_parts(const tween__node *node) {
    return tween__kept_parts(node) &
           ~(tween__has(node, TWEEN__STEP) ? tween__step_of(node)->hidden : 0U);
}

// The parts of `node` that share memory with these parts of `other`, which a scan found for it.
static unsigned tween__overlap(const tween__node *node, const tween__node *other, unsigned parts) {
    unsigned count = tween__kind_parts(node->kind), other_count = tween__kind_parts(other->kind),
             found = 0;
    size_t size = tween__part_size(node), other_size = tween__part_size(other);
    if (!tween__has_address(node)) {
        return parts ? tween__all_parts(node) : 0;
    }
    for (unsigned i = 0; i < count; i++) {
        for (unsigned j = 0; j < other_count; j++) {
            uintptr_t a = (uintptr_t)node->target + i * size,
                      b = (uintptr_t)other->target + j * other_size;
            found |= (unsigned)(parts >> j & 1 && a < b + other_size && b < a + size) << i;
        }
    }
    return found;
}

// Copies whatever a value of `other` says about the same memory into a value of `node`.
static void tween__overlay(const tween__node *node, void *value, const tween__node *other,
                           const void *other_value, unsigned parts) {
    size_t size = tween__part_size(other);
    uintptr_t shift =
        tween__has_address(node) ? (uintptr_t)other->target - (uintptr_t)node->target : 0;
    for (size_t part = 0; parts >> part; part++) {
        for (size_t i = part * size; parts >> part & 1 && i < (part + 1) * size; i++) {
            if (shift + i < tween__size(node)) {
                memcpy((char *)value + (shift + i), (const char *)other_value + i, 1);
            }
        }
    }
}

// == Timers ==================================================================
// Each moving root waits here for its next edge. A wheel of eight levels sorts them roughly, at a
// constant cost each: a level has 64 lists, each 64 times as wide as one of the level below. The
// few that it hands over are sorted exactly: they get in line if their place is near one of its
// ends, and otherwise go into a tree.

#define TWEEN__GRAIN 16 // the narrowest span is 2^16 ticks
enum { TWEEN__DEFERRED_LIST = TWEEN__LEVELS * 64 };

// Plus its place, this is what the first of a list has before it.
#define TWEEN__HEAD (1U << TWEEN__REF_BITS)

// In a large world each link of a list is a wait for memory. So there the nearer lists have several
// ways, which are followed side by side, and what an edge will need is fetched a little ahead.
TWEEN__HOT bool tween__is_large(const tween_world *world) {
    return TWEEN__FAVOUR(world->roots > 4096);
}

// The first root of one of a list's ways.
TWEEN__HOT tween__ref *tween__way(tween_world *world, unsigned list, unsigned way) {
    return &world->wheel[(TWEEN__WAYS - 1 - way) * TWEEN__WIDE_LISTS + list];
}

TWEEN__HOT unsigned tween__ways_of(const tween_world *world, unsigned list) {
    return world->has_ways && list - 64 < TWEEN__WIDE_LISTS - 64 ? (unsigned)TWEEN__WAYS : 1;
}

TWEEN__HOT void tween__push_timer(tween_world *world, tween__node *root, unsigned list) {
    tween__ref ref = tween__ref_of(root), *first;
    unsigned way = 0;
    // By a hash of the instant, so that roots that share one stay in order.
    if (tween__is_large(world)) {
        world->has_ways = true;
        way = (unsigned)((uint64_t)root->due * 0x9e3779b97f4a7c15U >> 56) &
              (tween__ways_of(world, list) - 1);
    }
    first = tween__way(world, list, way);
    root->timer.side[0] = TWEEN__HEAD + list * TWEEN__WAYS + way;
    root->timer.side[1] = *first;
    tween__at(world, *first)->timer.side[0] = ref;
    *first = ref;
    world->occupied[list / 64] |= (uint64_t)1 << list % 64;
}

static bool tween__is_empty_list(tween_world *world, unsigned list) {
    tween__ref any = 0;
    for (unsigned way = 0; way < tween__ways_of(world, list); way++) {
        any |= *tween__way(world, list, way);
    }
    return !any;
}

static void tween__pull_timer(tween_world *world, const tween__node *root) {
    tween__ref before = root->timer.side[0], after = root->timer.side[1];
    unsigned list = (before - TWEEN__HEAD) / TWEEN__WAYS;
    tween__at(world, after)->timer.side[0] = before;
    *(before < TWEEN__HEAD ? &tween__at(world, before)->timer.side[1]
                           : tween__way(world, list, before % TWEEN__WAYS)) = after;
    if (before >= TWEEN__HEAD && !after && tween__is_empty_list(world, list)) {
        world->occupied[list / 64] &= ~((uint64_t)1 << list % 64);
    }
}

// The order of roots at one instant: ends before starts, and then the older first.
TWEEN__HOT uint64_t tween__turn_of(const tween__node *root, bool starts) {
    return (uint64_t)starts << 63 | tween__age(root);
}

TWEEN__HOT bool tween__comes_before(const tween__node *a, const tween__node *b) {
    if (a->due != b->due) {
        return a->due < b->due;
    }
    return tween__turn_of(a, tween__has(a, TWEEN__STARTS)) <
           tween__turn_of(b, tween__has(b, TWEEN__STARTS));
}

TWEEN__HOT void tween__get_in_line(tween__node *before, tween__node *root, tween__node *after) {
    tween__ref ref = tween__ref_of(root);
    root->flags |= TWEEN__IN_LINE;
    root->timer.side[0] = after->timer.side[0];
    root->timer.side[1] = before->timer.side[1];
    before->timer.side[1] = after->timer.side[0] = ref;
}

// For a root that is not the last. The wheel's lists are stacks, so many come in reverse.
TWEEN__COLD void tween__cut_in_line(tween_world *world, tween__node *root, tween__node *after) {
    tween__node *end = &world->nobody[TWEEN__LINE_END];
    tween__node *first = tween__at(world, end->timer.side[1]);
    if (tween__comes_before(root, first)) {
        tween__get_in_line(end, root, first);
        return;
    }
    for (int tries = 0; tries < 8; tries++) {
        tween__node *before = tween__at(world, after->timer.side[0]);
        if (tween__comes_before(before, root)) {
            tween__get_in_line(before, root, after);
            return;
        }
        after = before;
    }
    tween__insert(world, TWEEN__BY_EDGE, &world->apart, tween__ref_of(root));
}

TWEEN__HOT void tween__file_near(tween_world *world, tween__node *root) {
    tween__node *end = &world->nobody[TWEEN__LINE_END];
    tween__node *last = tween__at(world, end->timer.side[0]);
    if (tween__comes_before(last, root)) {
        tween__get_in_line(last, root, end);
    } else {
        tween__cut_in_line(world, root, last);
    }
}

TWEEN__HOT void tween__file_timer(tween_world *world, tween__node *root) {
    uint64_t span = (uint64_t)root->due >> TWEEN__GRAIN;
    if (span <= world->wheel_cursor) {
        tween__file_near(world, root);
    } else {
        unsigned level = (unsigned)tween__highest_bit(span ^ world->wheel_cursor) / 6;
        tween__push_timer(world, root, level * 64 + (unsigned)(span >> 6 * level & 63));
    }
}

TWEEN__HOT void tween__add_timer(tween_world *world, tween__node *root, int64_t due) {
    root->due = due;
    world->quiet_until = tween__earlier(world->quiet_until, due);
    tween__file_timer(world, root);
}

// The same, out of line.
TWEEN__COLD void tween__add_timer_slowly(tween_world *world, tween__node *root, int64_t due) {
    tween__add_timer(world, root, due);
}

// The same for a root that is the youngest and starts now. Between updates that is mostly last in
// line, and in a callback first.
TWEEN__HOT void tween__add_newest_timer(tween_world *world, tween__node *root) {
    tween__node *end = &world->nobody[TWEEN__LINE_END];
    tween__node *other = tween__at(world, end->timer.side[world->depth != 0]);
    bool is_near = (uint64_t)world->now >> TWEEN__GRAIN <= world->wheel_cursor;
    root->due = world->now;
    world->quiet_until = 0;
    if (is_near && !world->depth && other->due <= root->due) {
        tween__get_in_line(other, root, end);
    } else if (is_near && world->depth && (uint64_t)other->due > (uint64_t)root->due) {
        tween__get_in_line(end, root, other);
    } else {
        tween__add_timer_slowly(world, root, world->now);
    }
}

TWEEN__HOT void tween__remove_timer(tween_world *world, tween__node *root) {
    if (tween__has(root, TWEEN__IN_LINE)) {
        tween__links links = root->timer;
        tween__set(root, TWEEN__IN_LINE, false);
        tween__at(world, links.side[0])->timer.side[1] = links.side[1];
        tween__at(world, links.side[1])->timer.side[0] = links.side[0];
    } else if ((uint64_t)root->due >> TWEEN__GRAIN <= world->wheel_cursor) {
        tween__remove(world, TWEEN__BY_EDGE, &world->apart, tween__ref_of(root));
    } else {
        tween__pull_timer(world, root);
    }
}

// Is it first in line, and the next in line due later?
TWEEN__HOT bool tween__leads_line(const tween_world *world, const tween__node *root) {
    return root->timer.side[0] == TWEEN__LINE_END && tween__has(root, TWEEN__IN_LINE) &&
           tween__at(world, root->timer.side[1])->due != root->due;
}

// Gives a root another edge. One that is first in line, and has its instant to itself, can stay.
// Returns whether it has.
TWEEN__HOT bool tween__move_timer(tween_world *world, tween__node *root, int64_t due, bool starts) {
    bool stays = due == root->due && tween__leads_line(world, root);
    if (!stays) {
        tween__remove_timer(world, root);
    }
    tween__set(root, TWEEN__STARTS, starts);
    if (!stays) {
        tween__add_timer_slowly(world, root, due);
    }
    return stays;
}

// The wheel's earliest list, or TWEEN__DEFERRED_LIST if it is empty.
TWEEN__HOT unsigned tween__first_list(const tween_world *world) {
    for (unsigned level = 0; level < TWEEN__LEVELS; level++) {
        if (world->occupied[level]) {
            return level * 64 + (unsigned)tween__lowest_bit(world->occupied[level]);
        }
    }
    return TWEEN__DEFERRED_LIST;
}

TWEEN__HOT void tween__fetch_lines(const void *address, ptrdiff_t from, ptrdiff_t to) {
    TWEEN__UNROLL
    for (; from <= to; from += 64) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie outside the object
        TWEEN__PREFETCH((const void *)((uintptr_t)address + (uintptr_t)from));
    }
}

// Each stage of fetching reads only what the stage before has fetched. First comes the node; then
// the rest of its slot and the steps around its playhead...
TWEEN__HOT void tween__fetch_records(const tween_world *world, const tween__node *root) {
    if (tween__is_timeline(root)) {
        tween__fetch_lines(tween__at(world, tween__timeline_of(root)->queue), -128, 192);
        tween__fetch_lines(root, -192, -192);
    }
    tween__fetch_lines(root, -128, -64);
}

// ...and last the target, the lane and the bucket of the tween whose edge it is.
TWEEN__HOT void tween__fetch_variable(const tween_world *world, const tween__node *root) {
    const tween__node *node =
        tween__is_timeline(root) ? tween__at(world, tween__timeline_of(root)->queue) : root;
    if (node->lane) {
        ptrdiff_t size = (ptrdiff_t)tween__lanes_size(2),
                  eight = (ptrdiff_t)(node->lane % TWEEN__MAX_BLOCK) / 8 * size;
        TWEEN__PREFETCH(node->target);
        tween__fetch_lines(world->blocks[node->lane / TWEEN__MAX_BLOCK].lanes, eight,
                           eight + size - 64);
    }
    if (node == root) {
        TWEEN__PREFETCH(tween__bucket(world, (uintptr_t)root->target));
    }
}

TWEEN__COLD void tween__spread_ways(tween_world *world, unsigned list) {
    for (bool more = true; more;) {
        more = false;
        for (unsigned way = 0; way < TWEEN__WAYS; way++) {
            tween__ref *first = tween__way(world, list, way);
            if (*first) {
                tween__node *root = tween__at(world, *first);
                *first = root->timer.side[1];
                tween__fetch_lines(tween__at(world, *first), 8, 8);
                if (list / 64 == 1) { // within a millisecond
                    tween__fetch_lines(tween__at(world, *first), 64, 128);
                    tween__fetch_records(world, root);
                }
                tween__file_timer(world, root);
                more = true;
            }
        }
    }
}

// The fewer the roots, the wider a list can be and still be short enough to sort as it is.
TWEEN__HOT unsigned tween__level_to_sort(const tween_world *world) {
    return (unsigned)(world->roots <= 4096) + (world->roots <= 64);
}

// Returns how many there were.
TWEEN__HOT unsigned tween__spread_list(tween_world *world, unsigned list, bool fetch) {
    tween__ref ref = *tween__way(world, list, 0);
    unsigned count = 0;
    *tween__way(world, list, 0) = 0;
    do {
        tween__node *root = tween__at(world, ref);
        ref = root->timer.side[1];
        if (fetch) {
            tween__fetch_variable(world, root);
            tween__file_near(world, root);
        } else {
            tween__file_timer(world, root);
        }
        count++;
    } while (ref);
    return count;
}

// Lines up enough of the narrowest lists that what is fetched for them has time to arrive.
TWEEN__COLD void tween__line_up(tween_world *world) {
    for (unsigned count = 0; count < 32 && world->occupied[0];
         world->occupied[0] &= world->occupied[0] - 1) {
        unsigned list = (unsigned)tween__lowest_bit(world->occupied[0]);
        world->wheel_cursor = (world->wheel_cursor & ~(uint64_t)63) | list;
        count += tween__spread_list(world, list, true);
    }
}

// Spreads the earliest list over the levels below, unless it begins after this update.
TWEEN__HOT bool tween__turn_wheel(tween_world *world) {
    unsigned list = tween__first_list(world), shift = list / 64 * 6;
    uint64_t span = ((world->wheel_cursor >> shift & ~(uint64_t)63) | list % 64) << shift;
    world->quiet_until = list == TWEEN__DEFERRED_LIST ? INT64_MAX : (int64_t)(span << TWEEN__GRAIN);
    if (world->quiet_until > world->limit) {
        world->wheel_cursor =
            (uint64_t)tween__later((int64_t)world->wheel_cursor, world->limit >> TWEEN__GRAIN);
        return false;
    }
    if (tween__is_large(world) && list < 64) {
        tween__line_up(world);
        return true;
    }
    world->occupied[list / 64] &= ~((uint64_t)1 << list % 64);
    world->wheel_cursor =
        span + (list / 64 <= tween__level_to_sort(world) ? ((uint64_t)1 << shift) - 1 : 0);
    if (tween__ways_of(world, list) > 1) {
        tween__spread_ways(world, list);
    } else {
        tween__spread_list(world, list, false);
    }
    return true;
}

// Of those that the wheel has handed over, or else the end of the line.
TWEEN__HOT tween__node *tween__first_near(tween_world *world) {
    tween__node *end = &world->nobody[TWEEN__LINE_END];
    tween__node *first = tween__at(world, end->timer.side[1]), *other;
    if (!TWEEN__RARELY(world->apart)) {
        return first;
    }
    other = tween__at(world, tween__least(world, TWEEN__BY_EDGE, &world->apart));
    return first != end && tween__comes_before(first, other) ? first : other;
}

// The root whose edge comes first, if that is in this update. The world has had a node.
TWEEN__HOT tween__node *tween__next_due(tween_world *world) {
    for (;;) {
        tween__node *root = tween__first_near(world);
        if ((uint64_t)root->due <= (uint64_t)world->limit) {
            return root;
        }
        world->quiet_until = root->due;
        if (root->due >= 0 || !tween__turn_wheel(world)) {
            return NULL;
        }
    }
}

// When the first edge is due, or TWEEN__FOREVER.
static int64_t tween__first_due(tween_world *world) {
    unsigned list = tween__first_list(world);
    int64_t due = TWEEN__FOREVER;
    if (world->roots && tween__first_near(world)->due >= 0) {
        return tween__first_near(world)->due;
    }
    for (unsigned way = 0; way < tween__ways_of(world, list); way++) {
        for (tween__ref ref = *tween__way(world, list, way); ref;
             ref = tween__at(world, ref)->timer.side[1]) {
            due = tween__earlier(due, tween__at(world, ref)->due);
        }
    }
    return due;
}

// == Spans ===================================================================
// Where things are in time. A root's travel is its playhead, negated while it plays backward, so
// that travel always grows. Everything under the playhead can say at what travel its edges lie.

TWEEN__HOT int64_t tween__signed(int64_t ticks, bool negate) {
    return negate ? -ticks : ticks;
}

// Of one cycle.
TWEEN__HOT int64_t tween__length(const tween__node *node) {
    return tween__is_timeline(node) ? tween__timeline_of(node)->length
                                    : tween__ticks(node->duration);
}

TWEEN__HOT int64_t tween__cycle(const tween__node *node) {
    return tween__has(node, TWEEN__LOOPS) ? tween__loop_of(node)->cycle : 0;
}

TWEEN__HOT int64_t tween__cycles(const tween__node *node) {
    return tween__has(node, TWEEN__LOOPS) ? tween__loop_of(node)->cycles : 1;
}

TWEEN__HOT unsigned tween__loop_kind(const tween__node *node) {
    return tween__has(node, TWEEN__LOOPS) ? tween__loop_of(node)->kind : (unsigned)TWEEN_ONCE;
}

TWEEN__HOT bool tween__is_yoyo(const tween__node *node) {
    return tween__loop_kind(node) == TWEEN_YOYO || tween__loop_kind(node) == TWEEN_YOYO_SAME_EASE;
}

// Does this cycle go from the end value to the start value, with time running forward?
TWEEN__HOT bool tween__swaps_ends(const tween__node *node, int64_t cycle) {
    return tween__loop_kind(node) == TWEEN_YOYO_SAME_EASE && cycle & 1;
}

TWEEN__HOT bool tween__loops_endlessly(const tween__node *node) {
    return tween__has(node, TWEEN__LOOPS) && !tween__loop_of(node)->count &&
           !tween__loop_of(node)->cut;
}

// Cycles still to come after the current one, the way that the playhead is going.
TWEEN__HOT int64_t tween__cycles_left(const tween__node *node) {
    return tween__has(node, TWEEN__BACKWARD) ? tween__cycle(node)
                                             : tween__cycles(node) - 1 - tween__cycle(node);
}

// The span of `count` cycles, or of endless ones for 0. One that is too long comes out as merely
// above the limit. An endless one is TWEEN__FOREVER plus whatever comes before its endless part.
static int64_t tween__span_for(int64_t length, int64_t gap, int64_t count) {
    if (count == 1 || length >= TWEEN__FOREVER) {
        return length;
    }
    if (count == 0) {
        return length > TWEEN__MAX_TIME ? length : TWEEN__FOREVER;
    }
    if (length + gap > (TWEEN__FOREVER / 2) / count) {
        return TWEEN__FOREVER / 2;
    }
    return count * (length + gap) - gap;
}

static int64_t tween__finite_part(int64_t span) {
    return span >= TWEEN__FOREVER ? span - TWEEN__FOREVER : span;
}

static bool tween__is_too_long(int64_t span) {
    return tween__finite_part(span) > TWEEN__MAX_TIME;
}

// All its cycles and the gaps between, if one cycle had this length.
static int64_t tween__span_with(const tween__node *node, int64_t length) {
    const tween__loop *loop = tween__loop_of(node);
    if (!tween__has(node, TWEEN__LOOPS)) {
        return length;
    }
    return loop->cut && length < TWEEN__FOREVER
               ? (loop->cycles - 1) * loop->period + length
               : tween__span_for(length, tween__ticks(loop->gap), loop->count);
}

static int64_t tween__span(const tween__node *node) {
    const tween__loop *loop = tween__loop_of(node);
    int64_t length = tween__length(node);
    if (tween__has(node, TWEEN__LOOPS) && loop->count && length < TWEEN__FOREVER) {
        return (loop->cycles - 1) * loop->period + length;
    }
    return tween__span_with(node, length);
}

// All of them, unless a finish has given an end to a cycle that had none, and so put the whole far
// past the limit. Cycles are then left out in pairs, so that a yoyo ends where it would have.
static int64_t tween__cycles_that_fit(int64_t count, int64_t period) {
    int64_t most = 4 * TWEEN__MAX_TIME / tween__later(period, 1);
    return count <= most ? count : tween__later(most - (count - most) % 2, 1);
}

// Follows a change of length. An endless loop gets as many cycles as time has room for.
static void tween__measure(tween__node *node) {
    tween__loop *loop = tween__loop_of(node);
    int64_t length = tween__length(node);
    if (tween__has(node, TWEEN__LOOPS)) {
        loop->period = length + tween__ticks(loop->gap);
        loop->cycles = length >= TWEEN__FOREVER ? 1
                       : loop->count            ? tween__cycles_that_fit(loop->count, loop->period)
                       : loop->cut
                           ? loop->cycles
                           : tween__later(TWEEN__FOREVER / tween__later(loop->period, 1), 1);
    }
}

// -- Travel ------------------------------------------------------------------

// clock * speed, exactly and modulo 2^64, so that no error builds up however long a root runs.
TWEEN__HOT uint64_t tween__scaled(int64_t clock, float speed) {
    uint64_t factor, low = (uint64_t)clock & 0xffffffffU;
    if (speed == 1) {
        return (uint64_t)clock;
    }
    factor = (uint64_t)tween__ticks(speed);
    return ((uint64_t)clock >> 32) * factor + low * (factor >> 32) +
           (low * (factor & 0xffffffffU) >> 32);
}

TWEEN__HOT int64_t tween__travel_at(const tween__node *root, int64_t clock) {
    return (int64_t)((uint64_t)root->origin +
                     (tween__has(root, TWEEN__MOVING) ? tween__scaled(clock, root->speed) : 0));
}

// A root's time now; not clamped.
TWEEN__HOT int64_t tween__playhead(const tween_world *world, const tween__node *root) {
    return tween__signed(tween__travel_at(root, world->now), tween__has(root, TWEEN__BACKWARD));
}

// When a moving root reaches this travel, or now if it has.
TWEEN__HOT int64_t tween__clock_at(const tween_world *world, const tween__node *root,
                                   int64_t travel) {
    int64_t ahead = tween__later(travel - tween__travel_at(root, world->now), 0);
    if (root->speed != 1) {
        double ticks = (double)ahead * ((double)TWEEN__SECOND / (double)tween__ticks(root->speed));
        ahead = ticks < (double)TWEEN__FOREVER ? (int64_t)(ticks + 0.5) : TWEEN__FOREVER;
    }
    return world->now + ahead;
}

// How far a moving root will have travelled by the end of this update.
static int64_t tween__horizon(const tween_world *world, const tween__node *root) {
    int64_t travel = tween__travel_at(root, world->now);
    double ahead = (double)(world->limit - world->now) * (double)root->speed;
    return ahead < (double)TWEEN__FOREVER - fabs((double)travel)
               ? tween__travel_at(root, world->limit)
           : travel < 0 ? 0
                        : TWEEN__FOREVER + 2 * TWEEN__MAX_TIME;
}

// -- Edges -------------------------------------------------------------------

// Does time run backward within this cycle?
TWEEN__HOT bool tween__runs_back_in(const tween__node *node, int64_t cycle) {
    return tween__has(node, TWEEN__BACKWARD) != (tween__loop_kind(node) == TWEEN_YOYO && cycle & 1);
}

// The same for its current cycle.
TWEEN__HOT bool tween__runs_back(const tween__node *node) {
    return tween__runs_back_in(node, tween__cycle(node));
}

// The travel at which its first cycle begins.
TWEEN__HOT int64_t tween__base(const tween_world *world, const tween__node *node) {
    bool backward = tween__has(node, TWEEN__BACKWARD);
    if (!tween__has(node, TWEEN__STEP)) {
        return tween__signed(tween__ticks(node->delay), backward);
    }
    return tween__timeline_of(tween__parent_of(world, node))->zero +
           tween__signed(node->origin, backward);
}

// The travel at which the playhead enters a cycle, given the node's base.
TWEEN__HOT int64_t tween__entrance(const tween__node *node, int64_t base, int64_t cycle) {
    int64_t start = cycle ? cycle * tween__loop_of(node)->period - tween__loop_of(node)->drift : 0;
    return tween__has(node, TWEEN__BACKWARD) ? base - start - tween__length(node) : base + start;
}

// And at which it leaves.
TWEEN__HOT int64_t tween__exit(const tween__node *node, int64_t base, int64_t cycle) {
    return tween__entrance(node, base, cycle) + tween__length(node);
}

// The travel at which a cycle has its time 0.
static int64_t tween__zero(const tween__node *node, int64_t base, int64_t cycle) {
    return tween__entrance(node, base, cycle) +
           (tween__runs_back_in(node, cycle) ? tween__length(node) : 0);
}

// The time within its current cycle at this travel; not clamped.
static int64_t tween__position(const tween_world *world, const tween__node *node, int64_t travel) {
    int64_t cycle = tween__cycle(node);
    return tween__signed(travel - tween__zero(node, tween__base(world, node), cycle),
                         tween__runs_back_in(node, cycle));
}

// The cycle that a node not inside one enters next.
TWEEN__HOT int64_t tween__next_cycle(const tween__node *node) {
    return tween__cycle(node) +
           (tween__state(node) == TWEEN__GAP && !tween__has(node, TWEEN__BACKWARD));
}

// Has the playhead left it behind, the way that it is going?
TWEEN__HOT bool tween__is_passed(const tween__node *node, bool backward) {
    return tween__state(node) == (backward ? (unsigned)TWEEN__BEFORE : (unsigned)TWEEN__AFTER);
}

// Is its next edge the start of a cycle?
TWEEN__HOT bool tween__begins_next(const tween__node *node) {
    return tween__state(node) != TWEEN__INSIDE &&
           !tween__is_passed(node, tween__has(node, TWEEN__BACKWARD));
}

// The earliest time that a root can go back to.
TWEEN__HOT int64_t tween__first_time(const tween__node *root) {
    int64_t floor = tween__is_timeline(root) ? tween__timeline_of(root)->floor : 0;
    return floor ? floor + tween__ticks(root->delay) : 0;
}

// The cue that a tween inside a cycle reaches next, or -1.
TWEEN__HOT int tween__next_cue(const tween__node *node) {
    const tween__motion *motion = tween__motion_of(node);
    if (!tween__owner(node) || tween__has(node, TWEEN__ASLEEP)) {
        return -1;
    }
    if (tween__runs_back(node)) {
        return motion->as.cues.passed - 1;
    }
    return motion->as.cues.passed < motion->as.cues.count ? motion->as.cues.passed : -1;
}

// The step whose edge comes first, or NULL.
TWEEN__HOT tween__node *tween__leading_step(const tween_world *world, const tween__node *node) {
    if (!tween__is_timeline(node) || !tween__timeline_of(node)->queue) {
        return NULL;
    }
    return tween__at(world, tween__least(world, TWEEN__BY_EDGE, &tween__timeline_of(node)->queue));
}

typedef struct tween__edge {
    int64_t travel;
    bool starts;
} tween__edge;

// The next edge of a node or of a step in it. A root that has been left behind has its completion.
static tween__edge tween__next_edge(const tween_world *world, const tween__node *node) {
    const tween__node *step = tween__leading_step(world, node);
    bool backward = tween__has(node, TWEEN__BACKWARD);
    tween__edge edge = {0, false};
    if (step) {
        edge.travel = step->due;
        edge.starts = tween__has(step, TWEEN__STARTS);
    } else if (tween__begins_next(node)) {
        edge.travel = tween__entrance(node, tween__base(world, node), tween__next_cycle(node));
        edge.starts = true;
    } else if (tween__state(node) == TWEEN__INSIDE && tween__next_cue(node) >= 0) {
        int64_t time = tween__ticks(tween__motion_of(node)->as.cues.times[tween__next_cue(node)]);
        edge.travel = tween__zero(node, tween__base(world, node), tween__cycle(node)) +
                      tween__signed(time, tween__runs_back(node));
        edge.starts = true;
    } else {
        int64_t cycle = tween__has(node, TWEEN__ASLEEP) ? tween__loop_of(node)->last_skipped
                                                        : tween__cycle(node);
        edge.travel = tween__exit(node, tween__base(world, node), cycle);
        if (backward && !tween__has(node, TWEEN__STEP)) {
            int64_t last = -tween__first_time(node);
            edge.travel =
                tween__state(node) == TWEEN__BEFORE ? last : tween__earlier(edge.travel, last);
        }
    }
    return edge;
}

// A root's travel now. It never lies past an edge that has yet to be crossed.
static int64_t tween__instant(const tween_world *world, const tween__node *root) {
    int64_t travel = tween__travel_at(root, world->now);
    return tween__has(root, TWEEN__DONE)
               ? travel
               : tween__earlier(travel, tween__next_edge(world, root).travel);
}

// -- What lies ahead ---------------------------------------------------------

// What a timeline's steps can expect: nothing, the rest of this cycle, or a whole cycle more.
typedef enum tween__outlook { TWEEN__NOTHING, TWEEN__THE_REST, TWEEN__ALL_AGAIN } tween__outlook;

// The same for one node, given that of its parent and the way that time runs there.
static tween__outlook tween__outlook_in(const tween__node *node, tween__outlook around,
                                        bool backward) {
    if (around != TWEEN__THE_REST) {
        return around;
    }
    if (tween__is_passed(node, backward)) {
        return TWEEN__NOTHING;
    }
    return tween__state(node) != TWEEN__INSIDE || tween__cycles_left(node) ? TWEEN__ALL_AGAIN
                                                                           : TWEEN__THE_REST;
}

static tween__outlook tween__outlook_of(const tween_world *world, const tween__node *node) {
    const tween__node *parent = tween__parent_of(world, node);
    if (!parent) {
        return tween__outlook_in(node, TWEEN__THE_REST, tween__has(node, TWEEN__BACKWARD));
    }
    return tween__outlook_in(node, tween__outlook_of(world, parent), tween__runs_back(parent));
}

// Every node under the playhead in turn, each before its steps, starting from the root.
static tween__node *tween__next_active(const tween_world *world, const tween__node *node) {
    tween__node *next = tween__leading_step(world, node);
    if (next && !tween__timeline_of(node)->in_order) {
        next = tween__first_step(world, node, false);
    }
    while (next ? !tween__is_under_playhead(next) : tween__has(node, TWEEN__STEP)) {
        const tween__node *step = next ? next : node;
        node = tween__parent_of(world, step);
        next = tween__timeline_of(node)->in_order ? NULL : tween__next_step(world, step, false);
    }
    return next;
}

// == Progress ================================================================
// The value of one tween at one time. Lanes do the same for many at once, by the same formulas.

// -- Tables ------------------------------------------------------------------

// A piece that begins with one of these has no cubic. Where two lines of a curve of points
// meet, it goes on with the `t` and the index of that point.
#define TWEEN__UNFITTED 1e30f
#define TWEEN__UNFIT 1e32f
#define TWEEN__CORNER 1e34f
#define TWEEN__AT_LEAST(piece, mark) ((piece)[0] > (mark) / 2)

TWEEN__HOT void tween__set_piece(tween__table *table, int index, float mark, float t, float point) {
    tween__quad_store(table->pieces[index], tween__quad_set(mark, t, point, 0), 4);
}

// Below 2^31, and never 0, which is the hash of a table that has had no curve.
static uint32_t tween__hash_curve(const tween_curve *curve) {
    const float *p = curve->p;
    return (tween__bits(p[0]) + 3 * tween__bits(p[1]) + 5 * tween__bits(p[2]) +
            7 * tween__bits(p[3])) /
               2 |
           1;
}

// Given a number below 2^31 for each table, sets the bit of each whose number is `wanted`.
static uint32_t tween__tables_where(const uint32_t numbers[TWEEN__MAX_TABLES], uint32_t wanted) {
    uint32_t tables = 0;
    for (size_t i = 0; i < TWEEN__MAX_TABLES; i += TWEEN__WIDTH) {
        tween__wide difference = tween__xor(tween__load(numbers + i), tween__splat_bits(wanted));
        tables |= tween__signs(tween__int_sub(difference, tween__splat_bits(1))) << i;
    }
    return tables;
}

// The table that has this curve already, or else TWEEN__MAX_TABLES.
static uint32_t tween__table_with(const tween_world *world, const tween_curve *curve) {
    for (uint32_t likely = tween__tables_where(world->table_hashes, tween__hash_curve(curve));
         likely; likely &= likely - 1) {
        const tween_curve *other = &world->tables[tween__lowest_bit(likely)].curve;
        if (other->data == curve->data && !memcmp(other, curve, offsetof(tween_curve, function))) {
            return (uint32_t)tween__lowest_bit(likely);
        }
    }
    return TWEEN__MAX_TABLES;
}

// Gives the curve the first table that is not in use, or returns TWEEN__MAX_TABLES.
static uint32_t tween__start_table(tween_world *world, const tween_curve *curve) {
    uint32_t index = (uint32_t)tween__lowest_bit(tween__tables_where(world->table_users, 0) |
                                                 (uint64_t)1 << TWEEN__MAX_TABLES);
    uint32_t capacity = world->table_count;
    if (index == TWEEN__MAX_TABLES ||
        !tween__grow(world, &world->tables, &capacity, index + 1, sizeof(tween__table))) {
        return TWEEN__MAX_TABLES;
    }
    world->table_count = capacity < TWEEN__MAX_TABLES ? capacity : (uint32_t)TWEEN__MAX_TABLES;
    world->table_hashes[index] = tween__hash_curve(curve);
    world->tables[index].curve = *curve;
    for (int i = 0; i <= TWEEN__PIECES; i++) {
        tween__set_piece(&world->tables[index], i,
                         i < TWEEN__PIECES ? TWEEN__UNFITTED : TWEEN__UNFIT, 0, 0);
    }
    return index;
}

// The `ease` for a node with this curve. Where no piece has two steps, the table of a staircase is
// exact, and so lanes may use its formula instead.
static unsigned tween__find_table(tween_world *world, const tween_curve *curve) {
    bool few_steps = curve->kind == TWEEN__STEPS_CURVE && curve->p[0] <= TWEEN__PIECES;
    uint32_t index;
    if (curve->kind == TWEEN__CUSTOM_CURVE) {
        return TWEEN__OWN_CURVE;
    }
    index = tween__table_with(world, curve);
    index = index < TWEEN__MAX_TABLES ? index : tween__start_table(world, curve);
    return index == TWEEN__MAX_TABLES
               ? (unsigned)TWEEN__OWN_CURVE
               : index + (few_steps ? TWEEN__FIRST_STEPS : TWEEN__FIRST_TABLE);
}

TWEEN__HOT bool tween__has_table(unsigned ease) {
    return (ease & ~(unsigned)TWEEN__EASE_OFF) - TWEEN__FIRST_TABLE <
           TWEEN__OWN_CURVE - TWEEN__FIRST_TABLE;
}

// A node with this `ease` comes, with a `change` of 1, or goes.
TWEEN__HOT void tween__count_user(tween_world *world, unsigned ease, int change) {
    if (tween__has_table(ease)) {
        world->table_users[ease % TWEEN__MAX_TABLES] += (uint32_t)change;
    }
}

static float tween__cubic(const float c[4], float x) {
    TWEEN__UNFUSED
    return ((c[3] * x + c[2]) * x + c[1]) * x + c[0];
}

// Passes through the curve at 0, 1/4, 3/4 and 1, and is checked where its error would peak.
TWEEN__COLD void tween__fit_piece(tween__table *table, int index) {
    TWEEN__UNFUSED
    static const float places[7] = {0, 0.25f, 0.75f, 1, 0.09375f, 0.5f, 0.90625f};
    const tween_curve *curve = &table->curve;
    float y[7], *piece = table->pieces[index];
    bool fits = curve->kind != TWEEN__STEPS_CURVE ||
                curve->p[0] <= TWEEN__PIECES; // more could pass for a line
    double a, b, c;
    for (int i = 0; i < 7; i++) {
        y[i] = tween__apply(curve, ((float)index + places[i]) / TWEEN__PIECES);
    }
    a = (double)y[1] - (double)y[0];
    b = (double)y[2] - (double)y[0];
    c = (double)y[3] - (double)y[0];
    piece[0] = y[0];
    piece[1] = (float)(8 * a - 8 * b / 3 + c);
    piece[2] = (float)((40 * b - 56 * a - 16 * c) / 3);
    piece[3] = (float)((32 * (a - b) + 16 * c) / 3);
    for (int i = 4; i < 7; i++) {
        fits = fits && fabsf(tween__cubic(piece, places[i]) - y[i]) < 3e-6f && fabsf(y[i]) < 1e6f;
    }
    if (!fits) {
        tween__set_piece(table, index, TWEEN__UNFIT, 0, 0);
    }
}

// No cubic is tried across a point, since a spike could hide from the check. Says if there is one.
static bool tween__mark_points(tween__table *table, int index) {
    float end = (float)(index + 1) / TWEEN__PIECES;
    const tween_point *first = tween__point_at(&table->curve, (float)index / TWEEN__PIECES),
                      *last = tween__point_at(&table->curve, end);
    if (first == last) {
        return false;
    }
    if (index > 0 && last == first + 1 && first->t < last->t && last[1].t > end) {
        tween__set_piece(table, index, TWEEN__CORNER, last->t,
                         (float)(last - (const tween_point *)table->curve.data));
    } else {
        tween__set_piece(table, index, TWEEN__UNFIT, 0, 0);
    }
    return true;
}

// The curve's own value, with no search. The first piece is no corner, so `t` needs no clamp.
TWEEN__HOT float tween__corner_at(const tween__table *table, const float *piece, float t) {
    return tween__line_at((const tween_point *)table->curve.data + (int)piece[2] -
                              (tween__bits(t - piece[1]) >> 31),
                          t);
}

static float tween__table_at(tween__table *table, float t) {
    TWEEN__UNFUSED
    int index = (int)(t * TWEEN__PIECES);
    const float *piece = table->pieces[index];
    bool unfitted =
        TWEEN__AT_LEAST(piece, TWEEN__UNFITTED) && !TWEEN__AT_LEAST(piece, TWEEN__UNFIT);
    if (unfitted &&
        !(table->curve.kind == TWEEN__POINTS_CURVE && tween__mark_points(table, index))) {
        tween__fit_piece(table, index);
    }
    return TWEEN__AT_LEAST(piece, TWEEN__UNFIT)
               ? tween__apply(&table->curve, t)
               : tween__cubic(piece, t * TWEEN__PIECES - (float)index);
}

// -- Time to progress --------------------------------------------------------

TWEEN__HOT unsigned tween__ease_of(const tween__node *node) {
    return node->ease & TWEEN__EASE_OFF ? (unsigned)TWEEN_LINEAR : node->ease;
}

// For a position short of the length.
TWEEN__HOT float tween__fraction_at(int64_t position, int64_t length) {
    return tween__clamp01((float)(double)position * (1 / (float)length));
}

// How far through its cycle a node is at this travel, from 0 to 1.
static float tween__fraction(const tween_world *world, const tween__node *node, int64_t travel) {
    int64_t position = tween__position(world, node, travel), length = tween__length(node);
    if (length == 0) {
        return tween__runs_back(node) ? 0 : 1;
    }
    return position >= length ? 1 : tween__fraction_at(position, length);
}

static float tween__eased(const tween_world *world, const tween__node *node, float t) {
    unsigned ease = tween__ease_of(node);
    if (ease == TWEEN__OWN_CURVE) {
        return tween__apply(&tween__motion_of(node)->curve, t);
    }
    if (ease >= TWEEN__FIRST_TABLE) {
        return tween__table_at(&world->tables[ease % TWEEN__MAX_TABLES], t);
    }
    return ease == TWEEN_LINEAR ? t : tween__ease(ease, t);
}

// -- Progress to value -------------------------------------------------------

static void tween__mix_like_lane(const tween__node *node, void *out, const void *a, const void *b,
                                 float t) {
    if (node->kind == TWEEN__CUSTOM) {
        tween__motion_of(node)->type.mix(out, a, b, t);
    } else {
        tween__mix_between(node->kind, out, a, b, t);
    }
}

static void tween__mix_as(const tween__node *node, void *out, const void *a, const void *b,
                          float t) {
    if (t == 0 || t == 1) {
        memmove(out, t == 0 ? a : b, tween__size(node));
    } else {
        tween__mix_like_lane(node, out, a, b, t);
    }
}

// The values at time 0 of a cycle and at its end.
typedef struct tween__ends {
    const void *value[2];
    tween__value room[2];
} tween__ends;

static void tween__find_ends(const tween__node *node, int64_t cycle, tween__ends *ends) {
    const void *from = tween__slot(node, TWEEN__FROM), *to = tween__slot(node, TWEEN__TO);
    bool swapped = tween__swaps_ends(node, cycle);
    ends->value[swapped] = from;
    ends->value[!swapped] = to;
    for (int side = 0; side < 2 && tween__loop_kind(node) == TWEEN_INCREMENT; side++) {
        tween__mix_as(node, &ends->room[side], from, to,
                      (float)(tween__loop_of(node)->forgotten + cycle + side));
        ends->value[side] = &ends->room[side];
    }
    if (tween__has(node, TWEEN__DETOUR)) {
        ends->value[tween__runs_back_in(node, cycle)] = tween__slot(node, TWEEN__BEFORE_VALUE);
    }
}

// The form of a spring: its decay and rate per cycle, then for each component the goal and the
// factors of the even and odd parts.
static void tween__prepare_spring(float *form, const tween__node *node, const float *from,
                                  const float *to) {
    TWEEN__UNFUSED
    const tween__motion *motion = tween__motion_of(node);
    const tween__oscillator *spring = &motion->as.spring.oscillator;
    form[0] = spring->decay * node->duration;
    form[1] = spring->rate * node->duration;
    for (size_t i = 0; i < tween__components(node->kind); i++) {
        form[2 + 3 * i] = to[i];
        form[3 + 3 * i] = from[i] - to[i];
        form[4 + 3 * i] =
            (motion->as.spring.velocity[i] + spring->drag * (from[i] - to[i])) * node->duration;
    }
}

TWEEN__KERNEL void tween__blend_spring(tween__wide out[4], tween__forms forms, tween__wide t,
                                       size_t count) {
    tween__wide even, odd;
    tween__oscillate(tween__column(forms, 0), tween__column(forms, 1), t, &even, &odd);
    out[1] = out[2] = out[3] = even;
    for (size_t i = 0; i < count; i++) {
        tween__wide offset = tween__mul_add(tween__column(forms, 3 + 3 * i), even,
                                            tween__mul(tween__column(forms, 4 + 3 * i), odd));
        out[i] = tween__add(tween__column(forms, 2 + 3 * i), offset);
    }
}

TWEEN__KERNEL void tween__spring_at_kernel(float out[4], const float *form, float t, size_t count) {
    tween__wide values[4];
    values[0] = tween__splat(0);
    tween__blend_spring(values, tween__one_form(form), tween__splat(t), count);
    tween__store_first(out, values);
}
TWEEN__DISPATCH(void, , tween__spring_at, (float out[4], const float *form, float t, size_t count),
                (out, form, t, count))

// From -1 to 1, and 0 at the first knot, so that a shake begins without a jump.
TWEEN__KERNEL tween__wide tween__knot(tween__wide seed, tween__wide index) {
    tween__wide bits = tween__xor(seed, tween__int_mul(index, tween__splat_bits(0x9e3779b1U)));
    bits = tween__int_mul(bits, tween__splat_bits(0x85ebca6bU));
    bits = tween__int_mul(tween__xor(bits, tween__shift_right(bits, 15)),
                          tween__splat_bits(0xc2b2ae35U));
    bits = tween__int_sub(tween__shift_right(bits, 8), tween__splat_bits(0x800000));
    return tween__and(tween__negative(tween__int_sub(tween__splat_bits(0), index)),
                      tween__scale(tween__from_int(bits), 1.0f / 0x800000));
}

// Eases from one random knot to the next, two to a swing.
TWEEN__KERNEL tween__wide tween__noise(tween__wide seed, tween__wide swings) {
    tween__wide knots = tween__add(swings, swings), index = tween__to_int(knots),
                x = tween__sub(knots, tween__from_int(index));
    tween__wide smooth = tween__mul(tween__mul(x, x), tween__horner(x, tween__splat(-2), 3));
    tween__wide first = tween__knot(seed, index),
                second = tween__knot(seed, tween__int_add(index, tween__splat_bits(1)));
    return tween__mul_add(tween__sub(second, first), smooth, first);
}

// tween__clamp01 for a wide.
TWEEN__KERNEL tween__wide tween__clamp_each(tween__wide t) {
    tween__wide not_a_number = tween__negative(tween__int_sub(tween__splat_bits(0x7f800000U), t));
    return tween__unless(not_a_number, tween__saturate(t));
}

// A punch is a sine where a shake is noise.
TWEEN__KERNEL void tween__blend_shake(tween__wide out[4], tween__forms forms, tween__wide seed,
                                      tween__wide t, tween__wide progress, bool punch) {
    tween__wide swings = tween__mul(t, tween__column(forms, TWEEN__SWINGS)),
                left = tween__clamp_each(tween__one_minus(progress));
    tween__wide wave = swings;
    if (punch) {
        wave = tween__sin_turns(swings);
    }
    for (size_t i = 0; i < 4; i++) {
        if (!punch &&
            tween__any(tween__sub(tween__splat((float)i), tween__column(forms, TWEEN__AXES)))) {
            wave = tween__noise(seed, swings);
            seed = tween__int_add(seed, tween__splat_bits(0x632be5abU));
        }
        out[i] = tween__mul(tween__mul(wave, tween__column(forms, i)), left);
    }
}

TWEEN__COLD void tween__shake_at(const tween__motion *motion, float out[4], float t,
                                 float progress) {
    tween__wide offsets[4];
    tween__blend_shake(offsets, tween__one_form(motion->as.shake.form),
                       tween__splat_bits(motion->as.shake.seed), tween__splat(t),
                       tween__splat(progress), motion->style == TWEEN__PUNCH);
    tween__store_first(out, offsets);
}

// Returns the time that this much progress comes to, and leaves the hint on the key that counts
// then.
TWEEN__HOT float tween__wind_track(tween__track *track, float progress) {
    float last = track->keys[track->count - 1].time,
          time = TWEEN__RARELY(!(last > 0)) ? progress - 1 : progress * last;
    // Progress has been rounded, which must not put off a jump until the next frame.
    float ahead = time * 1.0000003f;
    if (TWEEN__RARELY(!tween__is_on_way(track->keys, track->count, track->hint, ahead))) {
        track->hint = tween__find_key(track->keys, track->count, ahead, track->hint);
    }
    return time;
}

// The value at progress `t` from the key of the hint.
TWEEN__HOT void tween__blend_track(const tween__track *track, unsigned kind, const tween_type *type,
                                   void *out, float t) {
    if (!track->values) {
        *(float *)out = tween__blend_key(track->keys + track->hint, t);
    } else if (TWEEN__FAVOUR(tween__is_vector(kind) && !tween__is_zero(t) &&
                             tween__bits(t) != tween__bits(1))) {
        const float *value =
            (const float *)track->values + (size_t)track->hint * tween__components(kind);
        tween__mix_vectors(kind, (float *)out, value, value + tween__components(kind), t);
    } else {
        tween__mix_keys(kind, type, out, track->values, track->hint, t);
    }
}

static void tween__track_at(tween__track *track, unsigned kind, const tween_type *type, void *out,
                            float progress) {
    float time = tween__wind_track(track, progress);
    tween__blend_track(track, kind, type, out,
                       tween__key_progress(track->keys, track->count, track->hint, time));
}

// The value of keys or a path, before any offset.
static void tween__sample(tween__motion *motion, unsigned kind, void *out, float progress) {
    if (motion->style == TWEEN__PATH) {
        tween_path_sample(motion->as.path, progress, (float *)out, NULL);
    } else {
        tween__track_at(&motion->as.track, kind, &motion->type, out, progress);
    }
}

// Keys or a path, turned round or moved along as its loop and its start value ask.
static void tween__follow(const tween__node *node, const tween__ends *ends, void *out,
                          float progress) {
    tween__motion *motion = tween__motion_of(node);
    bool swapped = tween__swaps_ends(node, tween__cycle(node));
    float first[4] = {0, 0, 0, 0};
    tween__sample(motion, node->kind, out, swapped ? 1 - progress : progress);
    if (motion->offset) {
        tween__sample(motion, node->kind, first, 0);
        for (size_t i = 0; i < tween__kind_floats(node->kind); i++) {
            ((float *)out)[i] += ((const float *)ends->value[swapped])[i] - first[i];
        }
    }
}

// Floats detour along another straight line. Other kinds cannot be stretched back to time 0 like
// that, so they count their progress from where the detour began.
TWEEN__HOT bool tween__counts_afresh(const tween__node *node) {
    return tween__has(node, TWEEN__DETOUR) && !tween__is_vector(node->kind);
}

// The value at the fraction `t` of the current cycle, where its ease has made this much progress.
// A lane never copies an end, as this otherwise does where the time or the progress is 0 or 1.
static void tween__evaluate(const tween__node *node, tween__value *out, float t, float progress,
                            bool like_lane) {
    unsigned style = tween__style(node);
    tween__ends ends;
    tween__find_ends(node, tween__cycle(node), &ends);
    if (tween__counts_afresh(node)) {
        float began = node->floats[0];
        progress = tween__runs_back(node) ? progress / began : (progress - began) / (1 - began);
    }
    if (!like_lane && (t == 1 || (t == 0 && progress == 0))) {
        tween__copy(out, ends.value[t == 1], tween__size(node));
    } else if (style == TWEEN__SPRING) {
        float form[TWEEN__MAX_COLUMNS];
        tween__prepare_spring(form, node, (const float *)ends.value[0],
                              (const float *)ends.value[1]);
        tween__spring_at(out->f, form, like_lane ? progress : t, tween__components(node->kind));
    } else if (style >= TWEEN__SHAKE) {
        tween__shake_at(tween__motion_of(node), out->f, t, progress);
    } else if (style != TWEEN__MIX) {
        tween__follow(node, &ends, out, progress);
    } else if (like_lane) {
        tween__mix_like_lane(node, out, ends.value[0], ends.value[1], progress);
    } else {
        tween__mix_as(node, out, ends.value[0], ends.value[1], progress);
    }
}

static void tween__value_at(const tween_world *world, const tween__node *node, tween__value *out,
                            int64_t travel) {
    float t = tween__fraction(world, node, travel);
    tween__evaluate(node, out, t, tween__eased(world, node, t), false);
}

// Per second of the clock, for a tween made of floats: a spring's own, and for the rest a slope.
static void tween__velocity_at(const tween_world *world, const tween__node *node, float *out,
                               int64_t travel) {
    float t = tween__fraction(world, node, travel), speed = tween__root_of(world, node)->speed;
    float early = tween__clamp01(t - 1.0f / 512), late = tween__clamp01(t + 1.0f / 512);
    tween__value a, b;
    tween__ends ends;
    speed = tween__runs_back(node) ? -speed : speed;
    if (tween__style(node) == TWEEN__SPRING) {
        tween__find_ends(node, tween__cycle(node), &ends);
        for (unsigned i = 0; i < tween__components(node->kind); i++) {
            float offset = ((const float *)ends.value[0])[i] - ((const float *)ends.value[1])[i];
            out[i] = tween__motion_of(node)->as.spring.velocity[i];
            tween__swing(&tween__motion_of(node)->as.spring.oscillator, t * node->duration, &offset,
                         &out[i]);
            out[i] *= speed;
        }
        return;
    }
    tween__evaluate(node, &a, early, tween__eased(world, node, early), false);
    tween__evaluate(node, &b, late, tween__eased(world, node, late), false);
    for (size_t i = 0; i < tween__kind_floats(node->kind); i++) {
        out[i] =
            tween__span_of(node->kind, a.f[i], b.f[i]) * speed / ((late - early) * node->duration);
        out[i] = tween__is_finite(out[i]) ? out[i] : 0;
    }
}

// -- Detours -----------------------------------------------------------------

static void tween__end_detour(tween__node *node) {
    if (tween__has(node, TWEEN__DETOUR)) {
        memcpy(tween__slot(node, TWEEN__BEFORE_VALUE), tween__slot(node, TWEEN__FROM),
               tween__size(node));
        tween__set(node, TWEEN__DETOUR, false);
        node->ease &= (uint8_t)~TWEEN__EASE_OFF;
    }
}

static bool tween__only_rises(const tween_world *world, unsigned ease) {
    const tween_curve *curve =
        tween__has_table(ease) ? &world->tables[ease % TWEEN__MAX_TABLES].curve : NULL;
    if (curve && curve->kind == TWEEN__CUBIC_CURVE) {
        return tween__clamp01(curve->p[1]) == curve->p[1] &&
               tween__clamp01(curve->p[3]) == curve->p[3];
    }
    return ease < TWEEN_BACK_IN;
}

// Sends a tween from `value`, at the fraction `t`, to the end of its cycle by the rest of its ease.
// A rest that is tiny or overshoots would be magnified without bound, so then it goes straight.
static void tween__take_detour(const tween_world *world, tween__node *node,
                               const tween__value *value, float t) {
    bool back = tween__runs_back(node);
    float progress = tween__eased(world, node, t);
    void *start = tween__slot(node, TWEEN__BEFORE_VALUE);
    tween__ends ends;
    if (t != (float)back &&
        (!tween__only_rises(world, node->ease) || (back ? progress : 1 - progress) < 0.01f)) {
        node->ease |= TWEEN__EASE_OFF;
        progress = t;
    }
    progress = back                   ? (progress > 1e-6f ? progress : 1e-6f)
               : progress < 0.999999f ? progress
                                      : 0.999999f;
    tween__set(node, TWEEN__DETOUR, true);
    node->plain = false;
    if (tween__counts_afresh(node)) {
        node->floats[0] = progress;
        memcpy(start, value, tween__size(node));
    } else {
        tween__find_ends(node, tween__cycle(node), &ends);
        tween__mix(node->kind, start, ends.value[!back], value,
                   1 / (back ? progress : 1 - progress));
    }
}

// == Lanes ===================================================================
// Each tween that is writing has a lane, and a variable has at most one. Lanes know nothing of life
// cycles or callbacks and their order cannot matter, so they are laid out for speed alone.

TWEEN__HOT unsigned tween__form_for(unsigned kind, unsigned style) {
    static const uint8_t courses[] = {TWEEN__KEYS_FORM, TWEEN__PATH_FORM, TWEEN__SHAKE_FORM,
                                      TWEEN__PUNCH_FORM};
    if (style != TWEEN__MIX) {
        return style == TWEEN__SPRING ? TWEEN__SPRING_FORM + kind : courses[style - TWEEN__KEYS];
    }
    return tween__is_vector(kind)   ? kind
           : kind <= TWEEN__DEGREES ? (unsigned)TWEEN__LINE_FORM
           : kind == TWEEN__QUAT    ? (unsigned)TWEEN__ARC_FORM
           : kind == TWEEN__DOUBLE  ? (unsigned)TWEEN__DOUBLE_FORM
           : kind < TWEEN__MAT4     ? (unsigned)TWEEN__INTEGER_FORM
           : kind == TWEEN__MAT4    ? (unsigned)TWEEN__MATRIX_FORM
           : kind < TWEEN__CUSTOM   ? TWEEN__COLOR_FORM + (kind - TWEEN__COLOR)
                                    : (unsigned)TWEEN__CUSTOM_FORM;
}

TWEEN__HOT unsigned tween__bank_for(unsigned ease) {
    return ease < TWEEN__FIRST_TABLE
               ? ease
               : TWEEN__TABLE_BANK + (ease - TWEEN__FIRST_TABLE) / TWEEN__MAX_TABLES;
}

// The eight that a lane is in, if each takes `size` bytes.
#define TWEEN__EIGHT(first, lane, size) \
    ((tween__lanes *)(void *)((char *)(first) + ((lane) & ~(size_t)7) * ((size) / 8)))

TWEEN__HOT tween__lanes *tween__eight(const tween__block *block, size_t lane, size_t columns) {
    return TWEEN__EIGHT(block->lanes, lane, tween__lanes_size(columns));
}

TWEEN__HOT float *tween__columns_of(tween__lanes *lanes) {
    return (float *)(void *)(lanes + 1);
}

// The same four bytes of each lane's form are together, but a row is in one piece.
TWEEN__HOT float *tween__cell(tween__lanes *lanes, unsigned form, size_t column, size_t i) {
    return tween__columns_of(lanes) +
           (form >= TWEEN__ROW_FORM ? i * tween__columns(form) + column : column * 8 + i);
}

// A node that does it all needs none, but a line has too few to be worth the question.
TWEEN__HOT size_t tween__columns_in_use(unsigned form, unsigned bank) {
    return form == TWEEN__LINE_FORM || bank != TWEEN__NODE_BANK ? tween__columns(form) : 0;
}

TWEEN__HOT tween__node *tween__node_in(const tween_world *world, const tween__lanes *lanes,
                                       size_t i) {
    return tween__at(world, lanes->tag[i] & TWEEN__REF_MASK);
}

// Where a tween's lane writes: an additive one only has its offset set.
TWEEN__HOT void *tween__destination(const tween__node *node) {
    return tween__rank(node) == TWEEN__RIDING ? tween__rider_of(node)->offset : node->target;
}

// -- Opening and closing -----------------------------------------------------

// Floats with a named ease are the commonest by far, and have a pass of their own. So have mixed
// lanes, which are so few that the general pass would be much of their cost.
enum { TWEEN__FLOAT_BLOCKS, TWEEN__OTHER_BLOCKS, TWEEN__MIXED_BLOCKS };
TWEEN__HOT tween__links *tween__list_for(tween_world *world, const tween__block *block) {
    if (block->bank == TWEEN__MIXED_BANK) {
        return &world->blocks_in_use[TWEEN__MIXED_BLOCKS];
    }
    return &world
                ->blocks_in_use[block->form != TWEEN__LINE_FORM || block->bank >= TWEEN_EASE_COUNT];
}

// The lanes that are not in use are worked out and written too, so they must be harmless.
TWEEN__HOT void tween__idle_lane(tween_world *world, tween__lanes *lanes, size_t i) {
    lanes->rate[i] = 0;
    lanes->target[i] = world->sink;
    lanes->tag[i] = 0;
}

TWEEN__COLD void tween__format_block(tween_world *world, tween__block *block, unsigned form) {
    block->form = (uint8_t)form;
    for (size_t lane = 0; lane < world->block_size; lane++) {
        tween__lanes *lanes = tween__eight(block, lane, tween__columns(form));
        lanes->start[lane % 8] = 0;
        tween__idle_lane(world, lanes, lane % 8);
        for (size_t column = 0; column < tween__columns(form); column++) {
            *tween__cell(lanes, form, column, lane % 8) = 1;
        }
    }
}

// Each bank in use may leave a block almost empty. A growing world has room for every bank that is
// wanted. In a fixed one only TWEEN__NODE_BANK is sure of it, and the others fall back on that,
// which gives them the same bits.
TWEEN__COLD uint32_t tween__add_block(tween_world *world, unsigned form, unsigned bank) {
    tween__block_pool *pool = tween__block_pool_for(world, form);
    uint32_t *top = &world->banks[form][bank], index = pool->free;
    tween__block *block = &world->blocks[index];
    if (!*top && bank != TWEEN__NODE_BANK) {
        if (pool->banks == pool->spare) {
            return 0;
        }
        pool->banks++;
    }
    if (block->form != form) {
        tween__format_block(world, block, form);
    }
    pool->free = block->below;
    block->below = *top;
    block->count = 0;
    block->bank = (uint8_t)bank;
    block->ease_family =
        (uint8_t)(bank < TWEEN_EASE_COUNT ? tween__ease_family(bank) : (unsigned)TWEEN__FAMILIES);
    world->blocks_used++;
    tween__list_append(world, TWEEN__BLOCKS, tween__list_for(world, block), index);
    return *top = index;
}

TWEEN__COLD void tween__remove_block(tween_world *world, tween__block *block) {
    tween__block_pool *pool = tween__block_pool_for(world, block->form);
    uint32_t index = (uint32_t)(block - world->blocks);
    world->banks[block->form][block->bank] = block->below;
    pool->banks -= !block->below && block->bank != TWEEN__NODE_BANK;
    block->below = pool->free;
    pool->free = index;
    world->blocks_used--;
    tween__list_remove(world, TWEEN__BLOCKS, tween__list_for(world, block), index);
}

TWEEN__HOT uint32_t tween__block_with_room(tween_world *world, unsigned form, unsigned bank) {
    for (;; bank = TWEEN__NODE_BANK) {
        uint32_t index = world->banks[form][bank];
        if (!index || world->blocks[index].count == world->block_size) {
            index = tween__add_block(world, form, bank);
        }
        if (index) {
            return index;
        }
    }
}

typedef union tween__form {
    float columns[TWEEN__MAX_COLUMNS];
    tween__shake shake;
    tween__keys_row keys;
    const tween_path *path;
    double doubles[2];
    tween__integer_form integer;
    const tween__mat4_form *matrix;
    tween__custom_row custom;
} tween__form;

// False for the few that need more than a row can hold.
static bool tween__prepare_row(tween__form *out, const tween__node *node, unsigned form,
                               const void *a, const void *b) {
    const tween__motion *motion = tween__motion_of(node);
    switch (form) {
    case TWEEN__DOUBLE_FORM:
        out->doubles[0] = tween__load_double(a);
        out->doubles[1] = tween__load_double(b);
        return true;
    case TWEEN__INTEGER_FORM:
        tween__prepare_integer(&out->integer, node->kind, a, b);
        return true;
    case TWEEN__MATRIX_FORM:
        out->matrix = tween__mat4_form_of(node);
        tween__mat4_prepare(tween__mat4_form_of(node), (const float *)a, (const float *)b);
        return true;
    case TWEEN__CUSTOM_FORM:
        out->custom.a = a;
        out->custom.b = b;
        out->custom.mix = motion->type.mix;
        return tween__loop_kind(node) != TWEEN_INCREMENT;
    case TWEEN__KEYS_FORM:
        out->keys.track = motion->as.track;
        out->keys.kind = node->kind;
        break;
    default:
        out->path = motion->as.path;
    }
    return !motion->offset && node->kind != TWEEN__CUSTOM &&
           tween__loop_kind(node) != TWEEN_YOYO_SAME_EASE;
}

// False if the node has to see to it, as when the span of a line overflows.
TWEEN__HOT bool tween__prepare_form(tween__form *out, const tween__node *node, unsigned form) {
    tween__ends ends;
    const float *from, *to;
    bool fits = true;
    tween__find_ends(node, tween__cycle(node), &ends);
    from = (const float *)ends.value[0];
    to = (const float *)ends.value[1];
    if (form < TWEEN__ARC_FORM) {
        for (size_t i = 0; i <= form; i++) {
            out->columns[2 * i] = from[i];
            out->columns[2 * i + 1] = tween__span_of(node->kind, from[i], to[i]);
            fits &= tween__is_finite(out->columns[2 * i + 1]);
        }
    } else if (form == TWEEN__ARC_FORM) {
        tween__prepare_arc(out->columns, from, to);
    } else if (form < TWEEN__SPRING_FORM) {
        tween__prepare_colors(out->columns, node->kind, from, to);
    } else if (form < TWEEN__SHAKE_FORM) {
        tween__prepare_spring(out->columns, node, from, to);
    } else if (form < TWEEN__ROW_FORM) {
        out->shake = tween__motion_of(node)->as.shake;
    } else {
        fits = tween__prepare_row(out, node, form, from, to);
    }
    return fits;
}

// A matrix has much to fetch from its node, which is far quicker in the order that they were made.
TWEEN__HOT bool tween__always_mixes(unsigned form) {
    return form == TWEEN__MATRIX_FORM && TWEEN__CAN_RUN_BEST;
}

// Both are of one form and bank.
TWEEN__HOT void tween__move_lane(const tween_world *world, unsigned form, uint32_t from,
                                 uint32_t to) {
    const tween__block *block = &world->blocks[to / TWEEN__MAX_BLOCK];
    tween__lanes *old = tween__eight(&world->blocks[from / TWEEN__MAX_BLOCK],
                                     from % TWEEN__MAX_BLOCK, tween__columns(form));
    tween__lanes *now = tween__eight(block, to % TWEEN__MAX_BLOCK, tween__columns(form));
    size_t i = to % 8, j = from % 8, columns = tween__columns_in_use(form, block->bank);
    tween__node_in(world, old, j)->lane = to;
    now->start[i] = old->start[j];
    now->rate[i] = old->rate[j];
    now->target[i] = old->target[j];
    now->tag[i] = old->tag[j];
    for (size_t column = 0; column < columns; column++) {
        memmove(tween__cell(now, form, column, i), tween__cell(old, form, column, j),
                sizeof(float));
    }
}

// Mixed lanes of the dear shapes are best kept together, so the cheapest in a block's first eight
// gives its place to a newcomer that is dearer. Returns the newcomer's.
TWEEN__COLD size_t tween__give_up_place(const tween_world *world, uint32_t index, uint32_t lane,
                                        uint32_t dearness) {
    const tween__block *block = &world->blocks[index];
    uint32_t place = lane;
    for (uint32_t i = 0; i < 8; i++) {
        uint32_t its = tween__dearness(block->lanes->tag[i] >> TWEEN__REF_BITS);
        place = its < dearness ? i : place;
        dearness = its < dearness ? its : dearness;
    }
    if (place != lane) {
        tween__move_lane(world, block->form, index * TWEEN__MAX_BLOCK + place,
                         index * TWEEN__MAX_BLOCK + lane);
    }
    return place;
}

// A lane's `t` is the clock less `start`, times `rate`.
TWEEN__HOT void tween__add_lane(tween_world *world, tween__node *node, unsigned form, unsigned bank,
                                double start, float rate, const float *values) {
    bool mixed = TWEEN__FAVOUR((world->lanes < world->mix_below || tween__always_mixes(form)) &&
                               bank < TWEEN_EASE_COUNT);
    uint32_t mark = mixed ? tween__ease_bits(bank) : tween__ease_of(node) % TWEEN__MAX_TABLES;
    uint32_t index =
        tween__block_with_room(world, form, mixed ? (unsigned)TWEEN__MIXED_BANK : bank);
    size_t lane = world->blocks[index].count++, i;
    tween__lanes *lanes;
    if (mixed && lane >= 8 && tween__dearness(mark) &&
        world->blocks[index].bank == TWEEN__MIXED_BANK) {
        lane = tween__give_up_place(world, index, (uint32_t)lane, tween__dearness(mark));
    }
    lanes = tween__eight(&world->blocks[index], lane, tween__columns(form));
    i = lane % 8;
    lanes->start[i] = start;
    lanes->rate[i] = rate;
    lanes->target[i] = tween__destination(node);
    lanes->tag[i] = mark << TWEEN__REF_BITS | tween__ref_of(node);
    node->lane = index * TWEEN__MAX_BLOCK + (uint32_t)lane;
    world->lanes++;
    for (size_t column = 0; column < tween__columns_in_use(form, bank); column++) {
        memcpy(tween__cell(lanes, form, column, i), values + column, sizeof(float));
    }
}

// The last lane of the bank fills the hole.
TWEEN__HOT void tween__remove_lane(tween_world *world, tween__node *node, unsigned form) {
    uint32_t index = world->banks[form][world->blocks[node->lane / TWEEN__MAX_BLOCK].bank];
    tween__block *top = &world->blocks[index];
    uint32_t count = --top->count;
    tween__lanes *last = tween__eight(top, count, tween__columns(form));
    tween__move_lane(world, form, index * TWEEN__MAX_BLOCK + count % TWEEN__MAX_BLOCK, node->lane);
    tween__idle_lane(world, last, count % 8);
    node->lane = 0;
    world->lanes--;
    if (!count) {
        tween__remove_block(world, top);
    }
}

// A cycle that begins as an update ends, or by slack just after, must show its first value bit for
// bit. Only a line going forward from the very end does so in a lane; the rest are frozen until the
// next update. So a lane's time never leaves its cycle.
TWEEN__HOT bool tween__freezes(const tween_world *world, unsigned form, double began, bool back) {
    return began >= (double)world->end &&
           (back || form >= TWEEN__ARC_FORM || began > (double)world->end);
}

// Its `t` is then 0 or 1, whatever the clock says.
TWEEN__HOT bool tween__is_frozen(const tween__lanes *lanes, size_t i) {
    return lanes->start[i] == -1 && (lanes->rate[i] == 0 || lanes->rate[i] == 1);
}

// Could no form do for it?
TWEEN__HOT bool tween__needs_its_node(const tween__node *node) {
    return tween__counts_afresh(node) || tween__shown_parts(node) != tween__all_parts(node);
}

// For a tween inside a cycle that has some length, whose root is moving.
static void tween__open_lane(tween_world *world, const tween__node *root, tween__node *node) {
    TWEEN__UNFUSED
    unsigned form = tween__form_for(node->kind, tween__style(node)),
             bank = tween__bank_for(tween__ease_of(node));
    int64_t position = tween__position(world, node, tween__travel_at(root, world->now)),
            length = tween__length(node);
    bool back = tween__runs_back(node);
    double pace = 1 / (double)root->speed,
           start = (double)world->now - (double)tween__signed(position, back) * pace;
    float rate = (back ? -root->speed : root->speed) / (float)length;
    tween__form values = {{0}};
    if (tween__freezes(world, form,
                       (double)world->now - (double)(back ? length - position : position) * pace,
                       back)) {
        world->frozen = true;
        bank = TWEEN__NODE_BANK;
        start = -1;
        rate = back;
    } else if (!(world->fixed || world->block_pools[form].wanted >> bank & 1) ||
               !tween__prepare_form(&values, node, form) || tween__needs_its_node(node)) {
        bank = TWEEN__NODE_BANK;
    }
    tween__add_lane(world, node, form, bank, start, rate, values.columns);
}

static void tween__close_lane(tween_world *world, tween__node *node) {
    unsigned form = world->blocks[node->lane / TWEEN__MAX_BLOCK].form;
    if (TWEEN__FAVOUR(form == TWEEN__LINE_FORM)) {
        tween__remove_lane(world, node, TWEEN__LINE_FORM);
    } else {
        tween__remove_lane(world, node, form);
    }
}

TWEEN__HOT tween__lanes *tween__eight_of(const tween_world *world, const tween__node *node) {
    const tween__block *block = &world->blocks[node->lane / TWEEN__MAX_BLOCK];
    return tween__eight(block, node->lane % TWEEN__MAX_BLOCK, tween__columns(block->form));
}

// Follows a change of target.
static void tween__aim_lane(const tween_world *world, const tween__node *node) {
    tween__eight_of(world, node)->target[node->lane % 8] = tween__destination(node);
}

// -- Mixing ------------------------------------------------------------------
// Among few tweens of many eases, each would have a block to itself and be blended by itself.

#define TWEEN__MOST_MIXED (18 * TWEEN__WIDTH)

// Adds each lane of a bank anew, with the very same numbers.
TWEEN__COLD void tween__empty_bank(tween_world *world, unsigned form, unsigned bank) {
    while (world->banks[form][bank]) {
        const tween__block *block = &world->blocks[world->banks[form][bank]];
        size_t lane = block->count - 1U, i = lane % 8;
        tween__lanes *lanes = tween__eight(block, lane, tween__columns(form));
        tween__node *node = tween__node_in(world, lanes, i);
        double start = lanes->start[i];
        float rate = lanes->rate[i], values[TWEEN__MAX_COLUMNS];
        for (size_t column = 0; column < tween__columns(form); column++) {
            memcpy(values + column, tween__cell(lanes, form, column, i), sizeof(float));
        }
        tween__close_lane(world, node);
        tween__add_lane(world, node, form, tween__ease_of(node), start, rate, values);
    }
}

TWEEN__COLD void tween__set_mixing(tween_world *world, bool on) {
    world->mix_below = on ? TWEEN__MOST_MIXED : 0;
    for (unsigned form = 0; form < TWEEN__FORMS; form++) {
        for (unsigned bank = 0;
             bank < (on ? (unsigned)TWEEN_EASE_COUNT : !tween__always_mixes(form)); bank++) {
            tween__empty_bank(world, form, on ? bank : (unsigned)TWEEN__MIXED_BANK);
        }
    }
}

// The two limits lie apart, so that a world seldom changes its mind.
TWEEN__HOT void tween__choose_mixing(tween_world *world) {
    bool sparse = world->lanes < TWEEN__MOST_MIXED * 3 / 4 && world->blocks_used > 2 &&
                  world->lanes < TWEEN__WIDTH / 2 * world->blocks_used;
    if (TWEEN__FAVOUR(world->mix_below ? world->lanes >= TWEEN__MOST_MIXED
                                       : sparse && TWEEN__CAN_RUN_BEST)) {
        tween__set_mixing(world, !world->mix_below);
    }
}

// -- Time to progress --------------------------------------------------------

#define tween__lane_time(lanes, i, now) \
    tween__mul(tween__since((lanes)->start + (i), now), tween__load((lanes)->rate + (i)))

// The same for one lane. Rounding can take it a little past 0 or 1.
TWEEN__HOT float tween__raw_time_in(const tween_world *world, const tween__lanes *lanes, size_t i) {
    return (float)((double)world->clock - lanes->start[i]) * lanes->rate[i];
}

TWEEN__HOT float tween__time_in(const tween_world *world, const tween__lanes *lanes, size_t i) {
    return tween__clamp01(tween__raw_time_in(world, lanes, i));
}

// How far into the world's tables each lane's own lies, in bytes.
TWEEN__KERNEL tween__wide tween__table_offsets(const tween__lanes *lanes, size_t i) {
    return tween__int_mul(tween__shift_right(tween__load(lanes->tag + i), TWEEN__REF_BITS),
                          tween__splat_bits(sizeof(tween__table)));
}

// What is left to do for a block that tables have eased.
typedef struct tween__mends {
    uint32_t offsets[TWEEN__MAX_BLOCK];
    float times[TWEEN__MAX_BLOCK];
    uint64_t lanes; // a bit for each that has found a piece with no cubic
} tween__mends;

TWEEN__HOT void tween__mend_progress(tween__table *tables, const tween__mends *mends,
                                     float *progress) {
    for (uint64_t left = mends->lanes; left; left &= left - 1) {
        size_t lane = (size_t)tween__lowest_bit(left);
        const float *piece = (const float *)tween__beside(tables, (ptrdiff_t)mends->offsets[lane]);
        tween__table *table = tables + mends->offsets[lane] / sizeof *tables;
        float t = mends->times[lane];
        progress[lane] = TWEEN__RARELY(!TWEEN__AT_LEAST(piece, TWEEN__CORNER))
                             ? tween__table_at(table, tween__clamp01(t))
                             : tween__corner_at(table, piece, t);
    }
}

// All the pieces are found before any is fetched, which lets the fetches overlap. Rounding can
// take `t` only a little past 0 or 1, and there is a piece for each.
TWEEN__KERNEL void tween__ease_by_tables(const tween_world *world, const tween__block *block,
                                         float *progress, tween__mends *mends) {
    size_t count = block->count, columns = tween__columns(block->form);
    uint32_t *offsets = mends->offsets;
    uint64_t marks = 0;
    for (size_t lane = 0; lane < count; lane += TWEEN__WIDTH) {
        const tween__lanes *lanes = tween__eight(block, lane, columns);
        tween__wide time = tween__lane_time(lanes, lane % 8, (double)world->clock);
        tween__wide x = tween__scale(time, TWEEN__PIECES), piece = tween__to_int(x);
        tween__store(offsets + lane, tween__int_add(tween__table_offsets(lanes, lane % 8),
                                                    tween__shift_left(piece, 4)));
        tween__store(progress + lane, tween__sub(x, tween__from_int(piece)));
        tween__store(mends->times + lane, time);
    }
    for (size_t lane = 0; lane < count; lane += TWEEN__WIDTH) {
        tween__wide x = tween__load(progress + lane), c[4];
        tween__gather(c, world->tables, offsets + lane);
        marks |= (uint64_t)tween__signs(tween__sub(tween__splat(TWEEN__UNFITTED / 2), c[0]))
                 << lane;
        tween__store(
            progress + lane,
            tween__mul_add(tween__mul_add(tween__mul_add(c[3], x, c[2]), x, c[1]), x, c[0]));
    }
    mends->lanes = marks & (((uint64_t)1 << count) - 1);
}

// The lanes that are not in use may name a table that has another curve by now, so they take the
// first lane's.
TWEEN__KERNEL void tween__ease_by_steps(const tween_world *world, const tween__block *block,
                                        float *progress) {
    size_t count = block->count, columns = tween__columns(block->form);
    uint32_t offsets[TWEEN__MAX_BLOCK];
    for (size_t lane = 0; lane < count; lane += TWEEN__WIDTH) {
        tween__store(offsets + lane,
                     tween__table_offsets(tween__eight(block, lane, columns), lane % 8));
    }
    for (size_t lane = count; lane % TWEEN__WIDTH; lane++) {
        offsets[lane] = offsets[0];
    }
    for (size_t lane = 0; lane < count; lane += TWEEN__WIDTH) {
        tween__wide time = tween__lane_time(tween__eight(block, lane, columns), lane % 8,
                                            (double)world->clock),
                    p[4];
        tween__gather(p, world->tables->curve.p, offsets + lane);
        tween__store(progress + lane, tween__steps(p[0], p[1], time));
    }
}

// Before easing one lane at a time, since the lanes that are not in use are blended too.
TWEEN__HOT void tween__clear_last_eight(const tween__block *block, float *progress) {
    memset(progress + ((size_t)block->count - 1) / 8 * 8, 0, 8 * sizeof *progress);
}

// Beziers are solved side by side, if the code is for the `best` instruction set.
TWEEN__KERNEL void tween__ease_by_curves(const tween_world *world, const tween__block *block,
                                         float *progress, bool best) {
    const tween_curve *curves[TWEEN__MAX_BLOCK];
    float *results[TWEEN__MAX_BLOCK];
    tween__beziers beziers;
    size_t count = 0;
    tween__clear_last_eight(block, progress);
    for (size_t lane = 0; lane < block->count; lane++) {
        const tween__lanes *lanes = tween__eight(block, lane, tween__columns(block->form));
        const tween_curve *curve = &tween__motion_of(tween__node_in(world, lanes, lane % 8))->curve;
        float t = tween__time_in(world, lanes, lane % 8);
        if (TWEEN__FAVOUR(best && curve->kind <= TWEEN__QUARTIC_CURVE && t < 1)) {
            curves[count] = curve;
            results[count] = progress + lane;
            tween__set_bezier(&beziers, count++, curve, t);
        } else {
            progress[lane] = tween__apply(curve, t);
        }
    }
    if (!TWEEN__FAVOUR(best)) {
        return;
    }
    for (size_t i = count; i % 4; i++) {
        tween__set_bezier(&beziers, i, curves[0], 0);
    }
    tween__solve_beziers(&beziers, count);
    for (size_t i = 0; i < count; i++) {
        *results[i] = tween__bezier_y(curves[i], beziers.s[i]);
    }
}

// -- Progress to values ------------------------------------------------------

TWEEN__BEGIN_OPTIMISED

// Four bytes from each lane, to its target. A debug build would not unroll a loop.
#define TWEEN__PUT(i) memcpy(targets[i], floats + (i), sizeof(float))
TWEEN__KERNEL void tween__scatter(void *const *targets, tween__wide values) {
    float floats[TWEEN__WIDTH];
    tween__store(floats, values);
    // clang-format off
    TWEEN__PUT(0); TWEEN__PUT(1); TWEEN__PUT(2); TWEEN__PUT(3);
#if TWEEN__WIDTH == 8
    TWEEN__PUT(4); TWEEN__PUT(5); TWEEN__PUT(6); TWEEN__PUT(7);
#endif
    // clang-format on
}

// The same for values of 2 to 4 floats.
TWEEN__KERNEL void tween__scatter_rows(void *const *targets, tween__wide values[4], int floats) {
    tween__transpose(values);
    TWEEN__UNROLL
    for (size_t i = 0; i < TWEEN__WIDTH; i++) {
        tween__quad_store(targets[i], tween__half(values[i % 4], i >= 4), floats);
    }
}

// Blends a wide's worth of lanes from lane `i`, and says how many words each has to store.
TWEEN__KERNEL unsigned tween__blend(tween__wide out[4], unsigned form, tween__lanes *lanes,
                                    size_t i, tween__wide t) {
    tween__forms forms = {tween__columns_of(lanes) + i, true};
    if (form < TWEEN__ARC_FORM) {
        out[0] = tween__blend_line(forms, 0, t);
        out[1] = form > 0 ? tween__blend_line(forms, 1, t) : t;
        out[2] = form > 1 ? tween__blend_line(forms, 2, t) : t;
        out[3] = form > 2 ? tween__blend_line(forms, 3, t) : t;
        return form + 1;
    }
    if (form == TWEEN__ARC_FORM) {
        tween__blend_arc(out, forms, t);
        return 4;
    }
    if (form >= TWEEN__SPRING_FORM) {
        out[0] = t;
        tween__blend_spring(out, forms, t, form - TWEEN__SPRING_FORM + 1);
        return form - TWEEN__SPRING_FORM + 1;
    }
    tween__blend_color(out, forms, t, (form - TWEEN__COLOR_FORM) % 5);
    if (form >= TWEEN__COLOR_FORM + 5) {
        out[0] = tween__to_bytes(out);
        return 1;
    }
    return 4;
}

// The same for the line of one float, with no call in it.
#define tween__blend_float(lanes, i, t)                                    \
    tween__mul_add(tween__load((const float *)((lanes) + 1) + 8 + (i)), t, \
                   tween__load((const float *)((lanes) + 1) + (i)))

TWEEN__KERNEL void tween__write_floats(tween__block block, const float *progress) {
    const size_t size = tween__lanes_size(tween__columns(TWEEN__LINE_FORM));
    for (size_t lane = 0; lane < block.count; lane += TWEEN__WIDTH) {
        tween__lanes *lanes = TWEEN__EIGHT(block.lanes, lane, size);
        tween__scatter(lanes->target + lane % 8,
                       tween__blend_float(lanes, lane % 8, tween__load(progress + lane)));
    }
}

TWEEN__KERNEL void tween__write_wide(unsigned form, tween__lanes *lanes, size_t i,
                                     tween__wide progress) {
    tween__wide values[4];
    unsigned words = tween__blend(values, form, lanes, i, progress);
    if (words == 1) {
        tween__scatter(lanes->target + i, values[0]);
    } else if (words == 2) {
        tween__scatter_rows(lanes->target + i, values, 2);
    } else if (words == 3) {
        tween__scatter_rows(lanes->target + i, values, 3);
    } else {
        tween__scatter_rows(lanes->target + i, values, 4);
    }
}

TWEEN__KERNEL void tween__write_lanes(tween__block block, unsigned form, const float *progress) {
    const size_t size = tween__lanes_size(tween__columns(form));
    for (size_t lane = 0; lane < block.count; lane += TWEEN__WIDTH) {
        tween__write_wide(form, TWEEN__EIGHT(block.lanes, lane, size), lane % 8,
                          tween__load(progress + lane));
    }
}

TWEEN__END_OPTIMISED

// A rider has room for four offsets, however many it uses.
TWEEN__KERNEL void tween__write_shakes_kernel(const tween__block *block, double now,
                                              const float *progress) {
    for (size_t lane = 0; lane < block->count; lane += TWEEN__WIDTH) {
        tween__lanes *lanes = tween__eight(block, lane, tween__columns(TWEEN__SHAKE_FORM));
        tween__forms forms = {tween__columns_of(lanes) + lane % 8, true};
        tween__wide offsets[4], t = tween__saturate(tween__lane_time(lanes, lane % 8, now));
        tween__blend_shake(offsets, forms, tween__column(forms, TWEEN__SEED), t,
                           tween__load(progress + lane), block->form == TWEEN__PUNCH_FORM);
        tween__scatter_rows(lanes->target + lane % 8, offsets, 4);
    }
}
TWEEN__DISPATCH(void, , tween__write_shakes,
                (const tween__block *block, double now, const float *progress),
                (block, now, progress))

// -- Rows --------------------------------------------------------------------

// How many of the eight lanes from `first` on are in use.
TWEEN__HOT size_t tween__used_in_eight(const tween__block *block, size_t first) {
    return block->count - first < 8 ? block->count - first : 8;
}

TWEEN__HOT void tween__write_row(unsigned form, void *row, void *target, float progress) {
    if (form == TWEEN__KEYS_FORM) {
        tween__keys_row *keys = (tween__keys_row *)row;
        tween__track_at(&keys->track, keys->kind, NULL, target, progress);
    } else if (form == TWEEN__PATH_FORM) {
        tween__sample_path(*(const tween_path **)row, progress, (float *)target, NULL);
    } else if (form == TWEEN__DOUBLE_FORM) {
        tween__mix_double(target, row, (const double *)row + 1, progress);
    } else if (form == TWEEN__INTEGER_FORM) {
        tween__blend_integer(target, (const tween__integer_form *)row, progress);
    } else {
        const tween__custom_row *custom = (const tween__custom_row *)row;
        custom->mix(target, custom->a, custom->b, progress);
    }
}

// NOLINTBEGIN(clang-analyzer-core.CallAndMessage): it cannot see that every lane has been eased
TWEEN__HOT void tween__write_rows_of(tween__block block, unsigned form, const float *progress) {
    for (size_t first = 0; first < block.count; first += 8) {
        tween__lanes *lanes = tween__eight(&block, first, tween__columns(form));
        for (size_t i = 0, used = tween__used_in_eight(&block, first); i < used; i++) {
            tween__write_row(form, tween__cell(lanes, form, 0, i), lanes->target[i],
                             progress[first + i]);
        }
    }
}

// Lanes of keys that are on their way to the next by a named ease, which is all worked out at once.
typedef struct tween__legs {
    float t[TWEEN__MAX_BLOCK + TWEEN__WIDTH];
    uint32_t bits[TWEEN__MAX_BLOCK + TWEEN__WIDTH];
    const tween__keys_row *rows[TWEEN__MAX_BLOCK];
    void *targets[TWEEN__MAX_BLOCK];
} tween__legs;

// Returns how many there are. The other lanes are written at once.
TWEEN__KERNEL size_t tween__find_legs(tween__legs *legs, tween__block block,
                                      const float *progress) {
    size_t count = 0;
    for (size_t first = 0; first < block.count; first += 8) {
        tween__lanes *lanes = tween__eight(&block, first, tween__columns(TWEEN__KEYS_FORM));
        tween__keys_row *row = (tween__keys_row *)(void *)tween__columns_of(lanes);
        for (size_t i = 0, used = tween__used_in_eight(&block, first); i < used; i++, row++) {
            float time = tween__wind_track(&row->track, progress[first + i]);
            const tween_key *key = row->track.keys + row->track.hint;
            if (TWEEN__RARELY(
                    tween__key_holds(row->track.keys, row->track.count, row->track.hint, time) ||
                    !tween__has_named_ease(key))) {
                tween__write_row(TWEEN__KEYS_FORM, row, lanes->target[i], progress[first + i]);
                continue;
            }
            legs->t[count] = tween__key_fraction(key, time);
            legs->bits[count] = tween__ease_bits(TWEEN__ENUM(key->ease)) << TWEEN__REF_BITS;
            legs->rows[count] = row;
            legs->targets[count++] = lanes->target[i];
        }
    }
    return count;
}

TWEEN__BEST void tween__write_keys(const tween__block *block, const float *progress) {
    tween__legs legs;
    size_t count = tween__find_legs(&legs, *block, progress);
    tween__store(legs.t + count, tween__splat(0));
    tween__store(legs.bits + count, tween__splat(0));
    for (size_t i = 0; i < count; i += TWEEN__WIDTH) {
        tween__wide t = tween__clamp_each(tween__load(legs.t + i)),
                    bits = tween__load(legs.bits + i), folded = tween__fold_each(bits, t);
        tween__store(legs.t + i, tween__unfold_each(
                                     bits, t,
                                     tween__shape_each(legs.bits + i, folded,
                                                       tween__slow_shapes(legs.bits + i, folded))));
    }
    for (size_t i = 0; i < count; i++) {
        tween__blend_track(&legs.rows[i]->track, legs.rows[i]->kind, NULL, legs.targets[i],
                           legs.t[i]);
    }
}

// The forms lie in the nodes, so they are sent for while the block before is written.
TWEEN__HOT void tween__fetch_matrices(const tween__block *block) {
    for (size_t lane = 0; lane < block->count; lane++) {
        tween__lanes *lanes = tween__eight(block, lane, tween__columns(TWEEN__MATRIX_FORM));
        tween__fetch_lines(*(void **)(void *)tween__cell(lanes, TWEEN__MATRIX_FORM, 0, lane % 8), 0,
                           128);
        TWEEN__PREFETCH(lanes->target[lane % 8]);
    }
}

static void tween__write_matrices(const tween__block *block, const float *progress) {
    for (size_t first = 0; first < block->count; first += 8) {
        tween__lanes *lanes = tween__eight(block, first, tween__columns(TWEEN__MATRIX_FORM));
        tween__blend_matrices(lanes->target,
                              (const tween__mat4_form *const *)(void *)tween__columns_of(lanes),
                              progress + first, tween__used_in_eight(block, first));
    }
}

// Where there is room, each form has a loop of its own, with no question in it of which it is.
static void tween__write_rows(const tween__block *block, const float *progress,
                              const tween__block *next) {
    if (TWEEN__FAVOUR(next && next->form == TWEEN__MATRIX_FORM && next->bank != TWEEN__NODE_BANK)) {
        tween__fetch_matrices(next);
    }
    if (block->form == TWEEN__MATRIX_FORM) {
        tween__write_matrices(block, progress);
    } else if (TWEEN__FAVOUR(block->form == TWEEN__KEYS_FORM && TWEEN__CAN_RUN_BEST)) {
        tween__write_keys(block, progress);
    } else if (TWEEN__FAVOUR(block->form == TWEEN__DOUBLE_FORM)) {
        tween__write_rows_of(*block, TWEEN__DOUBLE_FORM, progress);
    } else if (TWEEN__FAVOUR(block->form == TWEEN__INTEGER_FORM)) {
        tween__write_rows_of(*block, TWEEN__INTEGER_FORM, progress);
    } else if (TWEEN__FAVOUR(block->form == TWEEN__PATH_FORM)) {
        tween__write_rows_of(*block, TWEEN__PATH_FORM, progress);
    } else if (TWEEN__FAVOUR(block->form == TWEEN__CUSTOM_FORM)) {
        tween__write_rows_of(*block, TWEEN__CUSTOM_FORM, progress);
    } else {
        tween__write_rows_of(*block, block->form, progress);
    }
}
// NOLINTEND(clang-analyzer-core.CallAndMessage)

// -- Nodes -------------------------------------------------------------------

TWEEN__HOT void tween__store_parts(const tween__node *node, void *to, const void *value,
                                   unsigned parts) {
    size_t size = tween__size(node);
    if (parts == tween__all_parts(node)) {
        tween__copy(to, value, size);
        return;
    }
    size = tween__part_size(node);
    for (size_t i = 0; parts >> i; i++) {
        if (parts >> i & 1) {
            memcpy((char *)to + i * size, (const char *)value + i * size, size);
        }
    }
}

static void tween__write_nodes(const tween_world *world, const tween__block *block) {
    for (size_t lane = 0; lane < block->count; lane++) {
        const tween__lanes *lanes = tween__eight(block, lane, tween__columns(block->form));
        const tween__node *node = tween__node_in(world, lanes, lane % 8);
        float t = tween__time_in(world, lanes, lane % 8);
        bool like_lane = !tween__is_frozen(lanes, lane % 8) && !tween__needs_its_node(node);
        float time = like_lane && tween__ease_of(node) < TWEEN_EASE_COUNT
                         ? tween__raw_time_in(world, lanes, lane % 8)
                         : t;
        tween__value value;
        tween__evaluate(node, &value, t, tween__eased(world, node, time), like_lane);
        tween__store_parts(node, lanes->target[lane % 8], &value, tween__shown_parts(node));
    }
}

// -- The pass ----------------------------------------------------------------

TWEEN__KERNEL void tween__write_block_kernel(const tween__block *block, const float *progress) {
    tween__write_lanes(*block, block->form, progress);
}
TWEEN__DISPATCH(void, , tween__write_block, (const tween__block *block, const float *progress),
                (block, progress))

TWEEN__KERNEL void tween__ease_by_name(tween__block block, double now, unsigned family,
                                       float *progress) {
    unsigned mode = family ? block.bank + 2U - 3 * family : 0;
    for (size_t lane = 0; lane < block.count; lane += TWEEN__WIDTH) {
        const tween__lanes *lanes = tween__eight(&block, lane, tween__columns(block.form));
        tween__store(progress + lane,
                     tween__ease_wide(family, mode, tween__lane_time(lanes, lane % 8, now)));
    }
}

TWEEN__BEGIN_OPTIMISED

// The same for any family. In a debug build each step goes through memory, so a wide that went
// straight through would wait on itself all the way.
static void tween__ease_in_stages(const tween__block *block, double now, float *progress) {
    const unsigned family = block->ease_family, mode = tween__ease_mode(block->bank);
    const size_t count = block->count, size = tween__lanes_size(tween__columns(block->form));
    const tween__wide twice = tween__twice_in(mode);
    float times[TWEEN__MAX_BLOCK];
    for (size_t lane = 0; lane < count; lane += TWEEN__WIDTH) {
        const tween__lanes *lanes = TWEEN__EIGHT(block->lanes, lane, size);
        tween__store(times + lane, tween__lane_time(lanes, lane % 8, now));
        tween__store(progress + lane, tween__fold(mode, tween__load(times + lane)));
    }
    for (size_t lane = 0; lane < count; lane += TWEEN__WIDTH) {
        tween__store(progress + lane, tween__ease_in(family, tween__load(progress + lane), twice));
    }
    for (size_t lane = 0; mode != TWEEN__IN && lane < count; lane += TWEEN__WIDTH) {
        tween__store(progress + lane,
                     tween__unfold(mode, tween__load(times + lane), tween__load(progress + lane)));
    }
}

TWEEN__END_OPTIMISED

// Where a pass has got to in a list of blocks.
typedef struct tween__walk {
    const tween__block *none, *block;
    double now;
    int side;
    bool large;
} tween__walk;

// Every other pass goes backward, and so begins with what the last one left in the cache. In a
// large world that gains less than fetching ahead does.
TWEEN__KERNEL tween__walk tween__begin_walk(const tween_world *world, int list) {
    bool large = TWEEN__FAVOUR(world->lanes > 16384);
    int side = large | (int)(world->stamp & 1);
    tween__walk walk = {world->blocks, &world->blocks[world->blocks_in_use[list].side[side]],
                        (double)world->clock, side, large};
    return walk;
}

// Gives the block that it had reached, and goes on.
TWEEN__KERNEL const tween__block *tween__take_block(tween__walk *walk) {
    const tween__block *block = walk->block;
    walk->block = &walk->none[block->links.side[walk->side]];
    if (TWEEN__RARELY(walk->large)) { // blocks are too short for the processor to see them coming
        tween__fetch_lines(walk->none[walk->block->links.side[1]].lanes, 0, 960);
    }
    return block;
}

// Values that have yet to be stored. Both passes store each result only once the next is under
// way, or the processor would fill up with stores that wait for their values.
typedef struct tween__held {
    tween__wide values;
    void *const *targets;
} tween__held;

TWEEN__KERNEL void tween__release(const tween__held *held) {
    if (!TWEEN__RARELY(!held->targets)) {
        tween__scatter(held->targets, held->values);
    }
}

TWEEN__KERNEL void tween__run_float_block(tween__block block, double now, unsigned ease,
                                          tween__held *held) {
    size_t lane = 0;
    do {
        tween__lanes *lanes = tween__eight(&block, lane, tween__columns(TWEEN__LINE_FORM));
        tween__wide t = tween__lane_time(lanes, lane % 8, now);
        tween__wide values = tween__blend_float(
            lanes, lane % 8, tween__ease_wide(tween__ease_family(ease), tween__ease_mode(ease), t));
        tween__release(held);
        held->targets = lanes->target + lane % 8;
        held->values = values;
    } while ((lane += TWEEN__WIDTH) < block.count);
}

// Each case of these two switches becomes a loop with no question in it of which ease it has.
// clang-format off
#define TWEEN__FLOATS_CASE(name, ease) \
    case ease: tween__run_float_block(*block, walk.now, ease, &held); break;
#define TWEEN__FAMILY_CASE(family) \
    case TWEEN__##family: tween__ease_by_name(*block, now, TWEEN__##family, progress); return true;
// clang-format on

// For a list that is not empty.
TWEEN__BEST void tween__run_floats(const tween_world *world) {
    tween__walk walk = tween__begin_walk(world, TWEEN__FLOAT_BLOCKS);
    tween__held held = {tween__splat(0), NULL};
    do {
        const tween__block *block = tween__take_block(&walk);
        (void)block; // a build that saves room has no case that reads it
        switch (TWEEN__FAVOUR(true) ? block->bank : (unsigned)TWEEN__BANKS) {
            TWEEN__EASES(TWEEN__FLOATS_CASE)
        default:
            break;
        }
    } while (walk.block != walk.none);
    tween__release(&held);
}

// Returns whether the block has yet to be written.
TWEEN__KERNEL bool tween__ease_block(const tween_world *world, const tween__block *block,
                                     double now, float *progress, tween__mends *mends, bool best) {
    if (block->bank == TWEEN__TABLE_BANK ||
        (!TWEEN__FAVOUR(best) && block->bank == TWEEN__STEPS_BANK)) {
        tween__ease_by_tables(world, block, progress, mends);
        return true;
    }
    // clang-format off
    switch (TWEEN__FAVOUR(best) ? block->ease_family : (unsigned)TWEEN__FAMILIES) {
        TWEEN__FAMILY_CASE(STRAIGHT) TWEEN__FAMILY_CASE(SINE)    TWEEN__FAMILY_CASE(QUAD)
        TWEEN__FAMILY_CASE(CUBIC)    TWEEN__FAMILY_CASE(QUART)   TWEEN__FAMILY_CASE(QUINT)
        TWEEN__FAMILY_CASE(EXPO)     TWEEN__FAMILY_CASE(CIRC)    TWEEN__FAMILY_CASE(BACK)
        TWEEN__FAMILY_CASE(ELASTIC)  TWEEN__FAMILY_CASE(BOUNCE)
    default: break;
    }
    // clang-format on
    if (!TWEEN__ROOMY && block->bank < TWEEN_EASE_COUNT) {
        tween__ease_in_stages(block, now, progress);
    } else if (TWEEN__FAVOUR(!best && block->bank < TWEEN_EASE_COUNT)) {
        tween__ease_by_name(*block, now, block->ease_family, progress);
    } else if (TWEEN__FAVOUR(best && block->bank == TWEEN__STEPS_BANK)) {
        tween__ease_by_steps(world, block, progress);
    } else if (block->bank == TWEEN__CURVE_BANK) {
        tween__ease_by_curves(world, block, progress, best);
    } else {
        tween__write_nodes(world, block);
        return false;
    }
    return true;
}

// `next` is the block to be written after it, or NULL.
TWEEN__KERNEL void tween__write_eased(const tween_world *world, const tween__block *block,
                                      const float *progress, const tween__block *next, bool best) {
    if (block->form == TWEEN__LINE_FORM) {
        tween__write_floats(*block, progress);
    } else if (TWEEN__FAVOUR(best && block->form == TWEEN__LINE_FORM + 2)) {
        tween__write_lanes(*block, TWEEN__LINE_FORM + 2, progress);
    } else if (TWEEN__FAVOUR(best && block->form == TWEEN__LINE_FORM + 1)) {
        tween__write_lanes(*block, TWEEN__LINE_FORM + 1, progress);
    } else if (block->form >= TWEEN__ROW_FORM) {
        tween__write_rows(block, progress, next);
    } else if (block->form >= TWEEN__SHAKE_FORM) {
        tween__write_shakes(block, (double)world->clock, progress);
    } else {
        tween__write_block(block, progress);
    }
}

TWEEN__KERNEL void tween__run_blocks(const tween_world *world, int list, bool best) {
    tween__walk walk = tween__begin_walk(world, list);
    float progress[2][TWEEN__MAX_BLOCK];
    const tween__block *held = NULL;
    tween__mends mends;
    mends.lanes = 0;
    for (int turn = 0; walk.block != walk.none || held; turn = !turn) {
        const tween__block *block = walk.block != walk.none ? tween__take_block(&walk) : NULL;
        bool eased =
            block && tween__ease_block(world, block, walk.now, progress[turn], &mends, best);
        if (held) {
            tween__write_eased(world, held, progress[!turn], block, best);
        }
        if (mends.lanes) { // only now, so as not to wait for the pieces
            tween__mend_progress(world->tables, &mends, progress[turn]);
            mends.lanes = 0;
        }
        held = eased ? block : NULL;
    }
}

TWEEN__BEST void tween__run_others(const tween_world *world) {
    tween__run_blocks(world, TWEEN__OTHER_BLOCKS, true);
}

// Eases one or two wides of mixed lanes. Lines of up to three floats are written straight away, and
// the rest leave their progress. A block's dearest shapes tend to come first, so the first wide
// is set going first and finished last.
TWEEN__KERNEL void tween__run_wides(const tween__block *block, size_t lane, int wides, double now,
                                    float *progress) {
    const unsigned form = block->form;
    const size_t at[2] = {0, TWEEN__WIDTH % 8}, size = tween__lanes_size(tween__columns(form));
    tween__lanes *lanes[2];
    tween__wide t[2], folded[2], slow[2];
    TWEEN__UNROLL
    for (int i = 0; i < wides; i++) {
        lanes[i] =
            i ? TWEEN__EIGHT(lanes[0], TWEEN__WIDTH, size) : TWEEN__EIGHT(block->lanes, lane, size);
        t[i] = tween__lane_time(lanes[i], at[i], now);
        folded[i] = tween__fold_each(tween__load(lanes[i]->tag + at[i]), t[i]);
    }
    TWEEN__UNROLL
    for (int i = 0; i < wides; i++) {
        slow[i] = tween__slow_shapes(lanes[i]->tag + at[i], folded[i]);
    }
    TWEEN__UNROLL
    for (int i = wides - 1; i >= 0; i--) {
        const uint32_t *bits = lanes[i]->tag + at[i];
        t[i] = tween__unfold_each(tween__load(bits), t[i],
                                  tween__shape_each(bits, folded[i], slow[i]));
    }
    TWEEN__UNROLL
    for (int i = wides - 1; i >= 0; i--) {
        if (form == TWEEN__LINE_FORM) {
            tween__write_wide(TWEEN__LINE_FORM, lanes[i], at[i], t[i]);
        } else if (form == TWEEN__LINE_FORM + 1) {
            tween__write_wide(TWEEN__LINE_FORM + 1, lanes[i], at[i], t[i]);
        } else if (form == TWEEN__LINE_FORM + 2) {
            tween__write_wide(TWEEN__LINE_FORM + 2, lanes[i], at[i], t[i]);
        } else {
            tween__store(progress + lane + (size_t)i * TWEEN__WIDTH, t[i]);
        }
    }
}

// These two stay out of the loop below, which would have the compiler copy every constant to the
// stack.
TWEEN__BEST void tween__run_one_wide(const tween__block *block, size_t lane, double now,
                                     float *progress) {
    tween__run_wides(block, lane, 1, now, progress);
}

TWEEN__BEST void tween__run_two_wides(const tween__block *block, size_t lane, double now,
                                      float *progress) {
    tween__run_wides(block, lane, 2, now, progress);
}

// Two at a time, since one alone waits on its own results all the way.
TWEEN__HOT void tween__run_mixed_block(const tween_world *world, const tween__block *block,
                                       float *progress) {
    size_t lane = 0;
    for (; lane + TWEEN__WIDTH < block->count; lane += (size_t)2 * TWEEN__WIDTH) {
        tween__run_two_wides(block, lane, (double)world->clock, progress);
    }
    if (lane < block->count) {
        tween__run_one_wide(block, lane, (double)world->clock, progress);
    }
}

TWEEN__COLD void tween__ease_and_write_mixed(const tween_world *world, const tween__block *block) {
    float progress[TWEEN__MAX_BLOCK];
    tween__run_mixed_block(world, block, progress);
    tween__write_eased(world, block, progress,
                       block->links.side[1] ? &world->blocks[block->links.side[1]] : NULL, false);
}

TWEEN__HOT void tween__run_mixed(const tween_world *world) {
    for (uint32_t index = world->blocks_in_use[TWEEN__MIXED_BLOCKS].side[1]; index;) {
        const tween__block *block = &world->blocks[index];
        if (block->form < TWEEN__LINE_FORM + 3) {
            tween__run_mixed_block(world, block, NULL);
        } else {
            tween__ease_and_write_mixed(world, block);
        }
        index = block->links.side[1];
    }
}

// It meets mixed lanes only after a code reload, and leaves those to their nodes.
TWEEN__COLD void tween__run_plainly(const tween_world *world) {
    for (int list = TWEEN__FLOAT_BLOCKS; list <= TWEEN__MIXED_BLOCKS; list++) {
        tween__run_blocks(world, list, false);
    }
}

TWEEN__HOT void tween__run_lanes(const tween_world *world) {
    if (!TWEEN__CAN_RUN_BEST) {
        tween__run_plainly(world);
        return;
    }
    if (world->blocks_in_use[TWEEN__FLOAT_BLOCKS].side[0]) {
        tween__run_floats(world);
    }
    tween__run_mixed(world);
    if (world->blocks_in_use[TWEEN__OTHER_BLOCKS].side[0]) {
        tween__run_others(world);
    }
}

// == Calls ===================================================================
// The user's code may do anything, so it runs only when every record is in order. Until then,
// setters and endings are owed; and a node whose call is owed or under way is held in its slot.

// What the owner of a tween hears of. For the last it must not call the library.
typedef enum tween__event {
    TWEEN__CUED,
    TWEEN__UPDATED,
    TWEEN__COMPLETED,
    TWEEN__ENDED
} tween__event;

// And of the commands given through its handle, if it heeds those. Only for the first may it call.
typedef enum tween__command {
    TWEEN__CONTROLLED,
    TWEEN__SPED,
    TWEEN__WILL_JUMP,
    TWEEN__JUMPED
} tween__command;

// The only names that come from below. A pointer to one would not survive a code reload. They are
// two so that a program which gives no commands links none of what they set off.
static void tween__tell_owner(tween_world *world, tween__node *node, tween__event event, int cue);
static void tween__tell_owner_of_command(const tween__node *root, tween__command command);

TWEEN__HOT void tween__tell(tween_world *world, tween__node *node, tween__event event, int cue) {
    if (tween__owner(node) && !tween__has(node, TWEEN__DEAD)) {
        tween__tell_owner(world, node, event, cue);
    }
}

TWEEN__HOT void tween__tell_of_command(const tween__node *root, tween__command command) {
    if (tween__has(root, TWEEN__MOTION) && tween__motion_of(root)->heeded &&
        !tween__has(root, TWEEN__DEAD)) {
        tween__tell_owner_of_command(root, command);
    }
}

TWEEN__HOT void *tween__wrap_user(tween_closure *closure, void *user) {
    if (closure) {
        closure->user = user;
    }
    return closure ? closure : user;
}

TWEEN__HOT void *tween__argument(const tween__calls *calls) {
    return tween__wrap_user(calls->closure, calls->user);
}

TWEEN__HOT void *tween__setter_argument(const tween__calls *calls) {
    return calls->closure && calls->closure->has_setter ? tween__argument(calls) : calls->user;
}

TWEEN__HOT bool tween__can_call(const tween__node *node) {
    return (node->flags & (TWEEN__CALLS | TWEEN__DEAD)) == TWEEN__CALLS;
}

TWEEN__HOT bool tween__will_call(const tween__node *node, int which) {
    return tween__can_call(node) && tween__calls_of(node)->on[which];
}

TWEEN__HOT bool tween__has_setter(const tween__node *node) {
    return tween__has(node, TWEEN__CALLS) &&
           (tween__calls_of(node)->set || tween__calls_of(node)->set_float);
}

// -- Budgets -----------------------------------------------------------------
// Callbacks can start tweens whose callbacks start more. A root and all that descends from it are
// a family, with so much to spend in each update. What it starts beyond that is late: it goes on
// only once admitted, and the admissions are counted too, so a runaway grows by a fixed amount.

enum { TWEEN__CYCLES_SPENT, TWEEN__STARTS_SPENT, TWEEN__ADMISSIONS_SPENT };

static bool tween__spend(tween_world *world, const tween__node *root, int what) {
    tween__calls *calls = tween__calls_of(root);
    tween__family *family;
    if (!calls->family) {
        calls->family = world->free_family ? world->free_family : ++world->family_count;
        family = &world->families[calls->family];
        world->free_family = world->free_family ? family->members : 0;
        family->members = 1;
        family->stamp = world->stamp - 1;
    }
    family = &world->families[calls->family];
    if (family->stamp != world->stamp) {
        family->stamp = world->stamp;
        memset(family->spent, 0, sizeof family->spent);
    }
    if (family->spent[what] == TWEEN__BUDGET) {
        return false;
    }
    family->spent[what]++;
    return true;
}

TWEEN__HOT void tween__leave_family(tween_world *world, const tween__calls *calls) {
    if (calls->family && !--world->families[calls->family].members) {
        world->families[calls->family].members = world->free_family;
        world->free_family = calls->family;
    }
}

// Notes that the running callback, if there is one, has started this root.
TWEEN__HOT void tween__adopt(tween_world *world, const tween__node *root) {
    tween__calls *calls = tween__calls_of(root);
    if (!world->caller.root || !tween__has(root, TWEEN__CALLS)) {
        return;
    }
    calls->born = world->stamp;
    calls->late = world->caller.over;
    world->caller.first_start = root->bits;
    if (!calls->family && (calls->family = tween__calls_of(world->caller.root)->family) != 0) {
        world->families[calls->family].members++;
    }
}

// Comes before each start. A root that hands over to just one other makes nothing grow, so any
// number of those may do so in one update.
TWEEN__HOT void tween__charge(tween_world *world) {
    tween__caller *caller = &world->caller;
    if (caller->may_start_one) {
        caller->may_start_one = false;
    } else if (caller->root && !caller->charged) {
        tween_id first = {world, caller->first_start};
        caller->charged = true;
        caller->over = !tween__spend(world, caller->root, TWEEN__STARTS_SPENT);
        if (tween__find(first)) {
            tween__adopt(world, tween__find(first));
        }
    }
}

TWEEN__HOT bool tween__is_admitted(tween_world *world, const tween__node *root) {
    if (tween__has(root, TWEEN__CALLS) && tween__calls_of(root)->late) {
        tween__calls_of(root)->late = !tween__spend(world, root, TWEEN__ADMISSIONS_SPENT);
        return !tween__calls_of(root)->late;
    }
    return true;
}

// Is it late, with no admissions left?
static bool tween__is_barred(const tween_world *world, const tween__node *root) {
    const tween__calls *calls = tween__calls_of(root);
    if (!tween__has(root, TWEEN__CALLS) || !calls->late || !calls->family) {
        return false;
    }
    return world->families[calls->family].stamp == world->stamp &&
           world->families[calls->family].spent[TWEEN__ADMISSIONS_SPENT] == TWEEN__BUDGET;
}

// -- Holding -----------------------------------------------------------------

TWEEN__HOT tween__caller tween__begin_callback(tween_world *world, const tween__node *node) {
    tween__caller outer = world->caller;
    memset(&world->caller, 0, sizeof world->caller);
    world->caller.root = tween__root_of(world, node);
    world->depth++;
    return outer;
}

TWEEN__HOT void tween__end_callback(tween_world *world, tween__caller outer) {
    world->caller = outer;
    world->depth--;
}

// The pointer itself stays, for free_user.
TWEEN__HOT void tween__forget_user(tween_world *world, const tween__node *node) {
    tween__calls *calls = tween__calls_of(node);
    if (calls->user && calls->entry.side[0] != UINT32_MAX) {
        tween__remove_from_bucket(world, tween__user_bucket(world, node),
                                  tween__target_entry(node) + 1, calls->entry);
        calls->entry.side[0] = UINT32_MAX;
    }
}

TWEEN__HOT void tween__leave_calls(tween_world *world, const tween__node *node, bool owned) {
    tween__forget_user(world, node);
    tween__leave_family(world, tween__calls_of(node));
    world->families_reserved -= !world->fixed && !owned;
}

// Frees the slot of a dead node, unless it is held or a parent still needs its place in time.
TWEEN__HOT void tween__bury(tween_world *world, tween__node *node) {
    if (tween__has(node, TWEEN__CALLS)) {
        if (tween__calls_of(node)->holds) {
            return;
        }
        tween__forget_user(world, node);
    }
    if (tween__has(node, TWEEN__STEP) && tween__step_of(node)->parent) {
        return;
    }
    if (tween__has(node, TWEEN__CALLS)) {
        tween__leave_calls(world, node, tween__owner(node));
    }
    tween__give_node(world, node);
}

// A step holds its root as well, which has the budget.
TWEEN__HOT void tween__hold(const tween_world *world, const tween__node *node) {
    tween__calls_of(node)->holds++;
    if (tween__has(node, TWEEN__STEP)) {
        tween__calls_of(tween__root_of(world, node))->holds++;
    }
}

// The last to let go of a dead node calls its free_user.
static void tween__let_go_of_dead(tween_world *world, tween__node *node) {
    tween__calls *calls = tween__calls_of(node);
    void (*free_user)(void *user) = calls->free_user;
    if (calls->holds == 1 && free_user) {
        tween__caller outer = tween__begin_callback(world, node);
        calls->free_user = NULL;
        free_user(tween__argument(calls));
        tween__end_callback(world, outer);
    }
    calls->holds--;
    tween__bury(world, node);
}

TWEEN__HOT void tween__let_go_of(tween_world *world, tween__node *node) {
    if (tween__has(node, TWEEN__DEAD)) {
        tween__let_go_of_dead(world, node);
    } else {
        tween__calls_of(node)->holds--;
    }
}

TWEEN__HOT void tween__let_go(tween_world *world, tween__node *node) {
    tween__node *root = tween__root_of(world, node);
    tween__let_go_of(world, node);
    if (root != node) {
        tween__let_go_of(world, root);
    }
}

// -- Calling -----------------------------------------------------------------

// These two are for a node that is held, between tween__begin_callback and its end.
TWEEN__HOT void tween__run_callback(tween_world *world, const tween__node *node, int which) {
    const tween__calls *calls = tween__calls_of(node);
    if (calls->on[which]) {
        calls->on[which](tween__handle(world, node), tween__argument(calls));
    }
}

TWEEN__HOT void tween__run_setter(const tween__node *node) {
    const tween__calls *calls = tween__calls_of(node);
    if (calls->set_float && !tween__has(node, TWEEN__DEAD)) {
        calls->set_float(*(const float *)node->target, tween__setter_argument(calls));
    }
    if (calls->set && !tween__has(node, TWEEN__DEAD)) {
        calls->set(node->target, tween__setter_argument(calls));
    }
}

// Calls a live node's callback, after telling its owner what goes with that.
static void tween__call(tween_world *world, tween__node *node, int which) {
    tween__caller outer = tween__begin_callback(world, node);
    tween__hold(world, node);
    if (which == TWEEN__ON_COMPLETE) {
        tween__tell(world, node, TWEEN__COMPLETED, 0);
        world->caller.may_start_one =
            world->caller.root == node && tween__calls_of(node)->born != world->stamp;
    }
    tween__run_callback(world, node, which);
    tween__end_callback(world, outer);
    tween__let_go(world, node);
}

static void tween__call_cue(tween_world *world, tween__node *node, int cue) {
    tween__caller outer = tween__begin_callback(world, node);
    tween__hold(world, node);
    tween__tell(world, node, TWEEN__CUED, cue);
    tween__end_callback(world, outer);
    tween__let_go(world, node);
}

static void tween__owe_setter(tween_world *world, const tween__node *node) {
    tween__calls *calls = tween__calls_of(node);
    if (!calls->setter_owed) {
        tween__hold(world, node);
        calls->setter_owed = true;
        calls->next_setter = 0;
        *(world->setters[0] ? &tween__calls_of(tween__at(world, world->setters[1]))->next_setter
                            : &world->setters[0]) = tween__ref_of(node);
        world->setters[1] = tween__ref_of(node);
    }
}

// However often it has had one, it gets an on_update before it next completes.
TWEEN__HOT void tween__owe_last_update(const tween__node *node) {
    if (tween__has(node, TWEEN__CALLS)) {
        tween__calls_of(node)->updated = false;
    }
}

static void tween__set_turn(const tween_world *world, const tween__node *node) {
    tween__calls_of(node)->turn =
        tween__age(tween__root_of(world, node)) << 8 | (255 - tween__depth(node));
}

// A dead node's on_cancel and free_user.
static void tween__owe_ending(tween_world *world, const tween__node *node) {
    tween__hold(world, node);
    tween__set_turn(world, node);
    tween__insert(world, TWEEN__BY_TURN, &world->endings, tween__ref_of(node));
}

static void tween__pay(tween_world *world, tween__debts *debts) {
    while ((debts->setter || debts->endings) && world->depth <= TWEEN__MAX_DEPTH) {
        tween__ref setter = debts->setter;
        tween__node *node =
            tween__at(world, setter ? setter : tween__pop(world, TWEEN__BY_TURN, &debts->endings));
        tween__caller outer = tween__begin_callback(world, node);
        if (setter) {
            debts->setter = tween__calls_of(node)->next_setter;
            tween__calls_of(node)->setter_owed = false;
            tween__run_setter(node);
        } else {
            tween__run_callback(world, node, TWEEN__ON_CANCEL);
        }
        tween__end_callback(world, outer);
        tween__let_go(world, node);
    }
}

TWEEN__HOT bool tween__owes_calls(const tween_world *world) {
    return (world->setters[0] | world->endings) != 0;
}

// Takes the lists away first, so that a call made from one of these pays only its own debts.
static void tween__pay_debts(tween_world *world) {
    while (tween__owes_calls(world) && world->depth <= TWEEN__MAX_DEPTH) {
        tween__debts debts = {world->setters[0], world->endings, world->paying};
        world->setters[0] = world->endings = 0;
        world->paying = &debts;
        tween__pay(world, &debts);
        world->paying = debts.outer;
    }
}

TWEEN__HOT void tween__flush(tween_world *world) {
    if (tween__owes_calls(world)) {
        tween__pay_debts(world);
    }
}

// Every public call that may run the user's code lies between these two. The second may free the
// world, if a callback destroyed it.
TWEEN__HOT void tween__enter(tween_world *world) {
    world->stamp += !world->busy++;
}

TWEEN__HOT void tween__leave(tween_world *world) {
    tween__flush(world);
    if (!--world->busy && world->closing) {
        tween__free_world(world);
    }
}

// == Activity ================================================================
// What a node has only while the playhead of a moving root is in it: its lane, and its place among
// the watchers, which are owed a call at the end of each update.

TWEEN__HOT bool tween__watches(const tween__node *node) {
    return tween__calls_of(node)->on[TWEEN__ON_UPDATE] || tween__has_setter(node) ||
           (tween__owner(node) && node->kind == TWEEN__WAIT);
}

static void tween__set_watching(tween_world *world, const tween__node *node, bool watching) {
    tween__calls *calls = tween__calls_of(node);
    tween__ref ref = tween__ref_of(node), last = world->watchers.side[0];
    calls->watching = watching;
    world->user_watchers += tween__is_internal(node) ? 0 : watching ? 1 : UINT32_MAX;
    if (watching) {
        tween__key key;
        tween__set_turn(world, node);
        key = tween__key_of(world, TWEEN__BY_TURN, ref);
        world->watchers_unsorted |= last && tween__compare(world, TWEEN__BY_TURN, &key, last) < 0;
        world->next_watcher = world->next_watcher ? world->next_watcher : ref;
        tween__list_append(world, TWEEN__BY_TURN, &world->watchers, ref);
    } else {
        world->next_watcher =
            world->next_watcher == ref ? calls->links.side[1] : world->next_watcher;
        tween__list_remove(world, TWEEN__BY_TURN, &world->watchers, ref);
        if (world->calling_watchers && calls->watched != world->stamp && tween__has_setter(node) &&
            !tween__has(node, TWEEN__DEAD)) {
            tween__owe_setter(world, node); // its lane has written, and its turn will not come
        }
    }
}

static void tween__sort_watchers(tween_world *world) {
    tween__ref tree = 0, ref = world->watchers.side[1];
    while (ref) {
        tween__ref next = tween__links_of(world, TWEEN__BY_TURN, ref)->side[1];
        tween__insert(world, TWEEN__BY_TURN, &tree, ref);
        ref = next;
    }
    memset(&world->watchers, 0, sizeof world->watchers);
    while (tree) {
        tween__list_append(world, TWEEN__BY_TURN, &world->watchers,
                           tween__pop(world, TWEEN__BY_TURN, &tree));
    }
    world->watchers_unsorted = false;
}

// Each gets one call, however the callbacks shuffle the list, and those that they make get none.
static void tween__call_watchers(tween_world *world) {
    uint64_t youngest = world->ages;
    tween__caller outer = world->caller;
    if (world->watchers_unsorted) {
        tween__sort_watchers(world);
    }
    world->calling_watchers = true;
    for (world->next_watcher = world->watchers.side[1]; world->next_watcher;) {
        tween__node *node = tween__at(world, world->next_watcher);
        tween__calls *calls = tween__calls_of(node);
        world->next_watcher = calls->links.side[1];
        if (calls->watched != world->stamp && tween__age(node) <= youngest) {
            calls->watched = world->stamp;
            tween__begin_callback(world, node);
            tween__hold(world, node);
            if (node->lane) {
                tween__run_setter(node);
            }
            tween__tell(world, node, TWEEN__UPDATED, 0);
            if (!tween__has(node, TWEEN__DEAD)) {
                tween__run_callback(world, node, TWEEN__ON_UPDATE);
            }
            tween__end_callback(world, outer);
            tween__let_go(world, node);
        }
    }
    world->calling_watchers = false;
}

// Gives a node the lane and the place among the watchers that its state calls for, and no other.
static void tween__refresh(tween_world *world, const tween__node *root, tween__node *node) {
    bool active = tween__has(root, TWEEN__MOVING) && !tween__has(node, TWEEN__DEAD) &&
                  tween__is_under_playhead(node);
    if (node->lane) {
        tween__close_lane(world, node);
    }
    if (active && tween__is_awake_inside(node) && tween__shown_parts(node) && tween__length(node)) {
        tween__open_lane(world, root, node);
    }
    if (tween__has(node, TWEEN__CALLS) &&
        tween__calls_of(node)->watching != (active && tween__watches(node))) {
        tween__set_watching(world, node, !tween__calls_of(node)->watching);
    }
}

// == Refusals ================================================================

typedef struct tween__fault {
    tween_error error;
    const char *subject, *cause;
} tween__fault;

TWEEN__HOT tween__fault tween__fault_of(tween_error error, const char *subject, const char *cause) {
    tween__fault fault = {error, subject, cause};
    return fault;
}

TWEEN__HOT tween__fault tween__fault_if(bool wrong, const char *cause) {
    return tween__fault_of(wrong ? TWEEN_ERROR_ARGUMENT : TWEEN_OK, "", cause);
}

TWEEN__HOT tween__fault tween__limit_if(bool exceeded, const char *cause) {
    return tween__fault_of(exceeded ? TWEEN_ERROR_LIMIT : TWEEN_OK, "", cause);
}

// A bad argument, unless `cause` is NULL.
TWEEN__HOT tween__fault tween__fault_for(const char *cause) {
    return tween__fault_if(cause != NULL, cause);
}

TWEEN__HOT tween__fault tween__time_fault(const char *subject, float seconds,
                                          bool may_be_negative) {
    if (tween__bits(seconds) <= tween__bits(TWEEN__MAX_SECONDS)) {
        return tween__fault_for(NULL);
    }
    if (!tween__is_finite(seconds)) {
        return tween__fault_of(TWEEN_ERROR_ARGUMENT, subject, " is NaN or infinite");
    }
    if (seconds < 0 && !may_be_negative) {
        return tween__fault_of(TWEEN_ERROR_ARGUMENT, subject, " is negative");
    }
    return tween__fault_of(fabsf(seconds) > TWEEN__MAX_SECONDS ? TWEEN_ERROR_LIMIT : TWEEN_OK,
                           subject, " is beyond 1e8 seconds");
}

TWEEN__HOT tween__fault tween__depth_fault(const tween_world *world) {
    return tween__limit_if(world->depth > TWEEN__MAX_DEPTH,
                           "calls from callbacks nest more than 32 deep");
}

// What nested callbacks do cannot be put off as starts can, so a runaway is starved instead.
TWEEN__HOT tween__fault tween__runaway_fault(tween_world *world) {
    if (world->depth > 2) {
        tween__charge(world);
        if (world->caller.over) {
            return tween__fault_of(TWEEN_ERROR_LIMIT, "",
                                   "nested callbacks have used up their budget");
        }
    }
    return tween__depth_fault(world);
}

// Reports a fault, if it is one, and says so. The world may be gone afterward.
TWEEN__COLD bool tween__refuse(tween_world *world, const char *call, const char *name,
                               tween__fault fault) {
    if (fault.error) {
        tween__enter(world);
        tween__report(world, fault.error, call, name ? "%S%S (\"%s\")" : "%S%S", fault.subject,
                      fault.cause, name);
        tween__leave(world);
    }
    return fault.error != TWEEN_OK;
}

// == Writing =================================================================
// Reading and writing one tween's target at an edge, and sharing a variable: with the additive
// tweens that ride on it, and with other steps of the same root.

// -- Riders ------------------------------------------------------------------
// A float with riders shows its resting value plus their offsets. Each rider remembers both, so
// the offsets come off exactly; and if the float shows anything else, that is its new rest.

TWEEN__HOT bool tween__same_bits(float a, float b) {
    return tween__bits(a) == tween__bits(b);
}

// The next rider on a float, and which of its components that is.
static tween__rider *tween__next_rider(const tween_world *world, tween__scan *scan, size_t *i) {
    const tween__node *node = tween__next_of(world, scan, tween__filed_under(TWEEN__RIDING, 0));
    *i = node ? (size_t)(scan->low - (uintptr_t)node->target) / sizeof(float) % 4 : 0;
    return node ? tween__rider_of(node) : NULL;
}

static float tween__rest_of(const tween_world *world, const float *variable) {
    tween__scan scan = tween__scan_variables(world, variable, sizeof *variable);
    size_t i;
    const tween__rider *rider = world->rider_count ? tween__next_rider(world, &scan, &i) : NULL;
    return rider && tween__same_bits(rider->shown[i], *variable) ? rider->rest[i] : *variable;
}

static void tween__set_rest(const tween_world *world, float *variable, float rest) {
    tween__scan scan = tween__scan_variables(world, variable, sizeof *variable), again = scan;
    tween__rider *rider;
    size_t i, count = 0;
    for (*variable = rest;
         world->rider_count && (rider = tween__next_rider(world, &scan, &i)) != NULL; count++) {
        *variable += rider->offset[i];
    }
    while (count && (rider = tween__next_rider(world, &again, &i)) != NULL) {
        rider->rest[i] = rest;
        rider->shown[i] = *variable;
        rider->crowded |= count > 1;
    }
}

// A lone tween that is moving the float would wipe out an offset left on it, so it moves along.
static void tween__shift_writer(tween_world *world, const float *variable, float shift) {
    tween__scan scan = tween__scan_variables(world, variable, sizeof *variable);
    tween__node *node;
    while ((node = tween__next_target(world, &scan)) != NULL) {
        size_t i = (size_t)(scan.low - (uintptr_t)node->target) / sizeof(float) % 4;
        if (tween__has(node, TWEEN__STEP) || tween__rank(node) != TWEEN__REGULAR) {
            tween__skip(&scan, tween__has(node, TWEEN__STEP) && tween__rank(node) != TWEEN__RIDING
                                   ? TWEEN__OWNER_PART
                                   : TWEEN__GROUP_PART);
        } else if (node->kind <= TWEEN__DEGREES && tween__is_under_playhead(node) &&
                   tween__kept_parts(node) >> i & 1) {
            for (size_t slot = TWEEN__FROM; slot <= TWEEN__BEFORE_VALUE; slot++) {
                ((float *)tween__slot(node, slot))[i] += shift;
            }
            if (tween__has_course(tween__style(node))) {
                tween__motion_of(node)->offset = true;
            }
            tween__refresh(world, node, node);
        }
    }
}

// A rider that is not riding leaves its offset in the resting value, in place of what it left
// before.
static float tween__leave_offset(tween_world *world, const tween__node *node, size_t i, float rest,
                                 float offset) {
    tween__rider *rider = tween__rider_of(node);
    if (offset == rider->left[i]) {
        return rest;
    }
    tween__shift_writer(world, (const float *)node->target + i, offset - rider->left[i]);
    rider->without[i] = rider->left[i] != 0 && tween__same_bits(rest, rider->with[i])
                            ? rider->without[i]
                            : rest - rider->left[i];
    rider->with[i] = offset == 0 ? rider->without[i] : rider->without[i] + offset;
    rider->left[i] = offset;
    return rider->with[i];
}

static void tween__write_offset(tween_world *world, const tween__node *node, const float *offset) {
    tween__rider *rider = tween__rider_of(node);
    for (size_t i = 0; i < tween__components(node->kind); i++) {
        float *variable = (float *)node->target + i, rest = tween__rest_of(world, variable);
        rider->offset[i] = offset[i];
        tween__set_rest(world, variable,
                        tween__leave_offset(world, node, i, rest, rider->riding ? 0 : offset[i]));
    }
}

// Touches no target.
static void tween__list_rider(tween_world *world, const tween__node *node, bool riding) {
    tween__rider *rider = tween__rider_of(node);
    tween__remove_entry(world, tween__target_entry(node));
    rider->riding = riding;
    tween__add_entry(world, tween__target_entry(node));
    if (riding) {
        rider->target = (float *)node->target;
        rider->count = (uint8_t)tween__components(node->kind);
        world->riders[rider->place = world->rider_count++] = rider;
    } else {
        world->riders[rider->place] = world->riders[--world->rider_count];
        world->riders[rider->place]->place = rider->place;
    }
}

static void tween__set_riding(tween_world *world, const tween__node *node, bool riding) {
    float rest[4], *target = (float *)node->target;
    size_t count = tween__components(node->kind);
    for (size_t i = 0; i < count; i++) {
        rest[i] = tween__rest_of(world, target + i);
        tween__rider_of(node)->offset[i] = 0;
    }
    tween__list_rider(world, node, riding);
    for (size_t i = 0; i < count; i++) {
        tween__set_rest(world, target + i, rest[i]);
    }
}

// Around the lanes, every offset is taken off and then laid on again, in three steps. Where riders
// share a float, all must take each step before any takes the next.
enum { TWEEN__TAKE_OFF = 1, TWEEN__NOTE_REST = 2, TWEEN__ADD_OFFSET = 4, TWEEN__NOTE_SHOWN = 8 };

TWEEN__HOT void tween__ride(tween__rider *rider, float *target, size_t i, unsigned steps) {
    float value = target[i];
    if (steps & TWEEN__TAKE_OFF && !TWEEN__RARELY(!tween__same_bits(value, rider->shown[i]))) {
        target[i] = rider->rest[i];
    }
    if (steps & TWEEN__NOTE_REST) {
        rider->rest[i] = value;
    }
    if (steps & TWEEN__ADD_OFFSET) {
        target[i] = value += rider->offset[i];
    }
    if (steps & TWEEN__NOTE_SHOWN) {
        rider->shown[i] = value;
    }
}

// Returns whether any are crowded.
TWEEN__HOT bool tween__pass_riders(const tween_world *world, unsigned steps) {
    bool crowded = false;
    for (tween__rider **next = world->riders, **end = next + world->rider_count; next != end;
         next++) {
        tween__rider *rider = *next;
        float *target = rider->target;
        size_t count = rider->count;
        TWEEN__UNROLL
        for (size_t i = 0; i < 4; i++) {
            tween__ride(rider, target, i, steps);
            if (i + 1 == count) {
                break;
            }
        }
        crowded |= rider->crowded;
    }
    return crowded;
}

// -- Reading and writing -----------------------------------------------------

// How many floats of a tween's target may have riders.
TWEEN__HOT size_t tween__ridden_floats(const tween_world *world, const tween__node *node) {
    return world->rider_count && tween__has_address(node) ? tween__kind_floats(node->kind) : 0;
}

// Lanes write only at the end of an update, so within one their values lag behind the instant.
TWEEN__HOT bool tween__values_lag(const tween_world *world) {
    return world->now > world->clock;
}

TWEEN__HOT void tween__read(const tween_world *world, const tween__node *node, tween__value *out) {
    tween__copy(out, node->target, tween__size(node));
    for (size_t i = 0; i < tween__ridden_floats(world, node); i++) {
        out->f[i] = tween__rest_of(world, (const float *)node->target + i);
    }
}

static void tween__write(tween_world *world, const tween__node *node, const void *value) {
    unsigned parts = tween__shown_parts(node);
    if (!parts || (world->dry && tween__rank(node) != TWEEN__RIDING)) {
        return;
    }
    if (tween__rank(node) == TWEEN__RIDING) {
        tween__write_offset(world, node, (const float *)value);
    } else {
        tween__store_parts(node, node->target, value, parts);
        for (size_t i = 0; i < tween__ridden_floats(world, node); i++) {
            if (parts >> i % tween__kind_parts(node->kind) & 1) {
                tween__set_rest(world, (float *)node->target + i, ((const float *)value)[i]);
            }
        }
    }
    // Once `updated`, it has had its last value already.
    if (tween__has_setter(node) && !tween__calls_of(node)->updated) {
        tween__owe_setter(world, node);
    }
}

// The value at time 0 of its current cycle, or at the end of it.
static void tween__write_end(tween_world *world, const tween__node *node, bool at_end) {
    tween__ends ends;
    if (tween__shown_parts(node)) {
        tween__find_ends(node, tween__cycle(node), &ends);
        tween__write(world, node, ends.value[at_end]);
    }
}

// Does nothing unless the playhead is inside it. A setter is not given the same value again, or
// one that controls its own tween would never return.
static void tween__write_at(tween_world *world, const tween__node *node, int64_t travel) {
    tween__value value;
    if (tween__is_awake_inside(node) && tween__shown_parts(node)) {
        tween__value_at(world, node, &value, travel);
        if (!tween__has_setter(node) ||
            !tween__are_same(&value, tween__destination(node), tween__size(node))) {
            tween__write(world, node, &value);
        }
    }
}

static void tween__write_root(tween_world *world, const tween__node *root, int64_t travel) {
    for (const tween__node *node = root; node; node = tween__next_active(world, node)) {
        tween__write_at(world, node, travel);
    }
}

// Gives a tween's variables what they held before it first started. A rider takes off its offset
// and leaves the rest to whoever else moves them, unless that is a step of its own root.
static void tween__put_back(tween_world *world, const tween__node *node) {
    static const float none[4] = {0, 0, 0, 0};
    const void *before = tween__slot(node, TWEEN__BEFORE_VALUE);
    bool rides = tween__rank(node) == TWEEN__RIDING;
    tween__write(world, node, rides ? none : before);
    for (size_t i = 0;
         rides && tween__has(node, TWEEN__STEP) && !world->dry && i < tween__components(node->kind);
         i++) {
        tween__scan scan = tween__scan_variables(world, (float *)node->target + i, sizeof(float));
        if (tween__next_of(world, &scan, tween__filed_with(node, TWEEN__REGULAR))) {
            tween__set_rest(world, (float *)node->target + i, ((const float *)before)[i]);
        }
    }
}

// -- Layers of steps ---------------------------------------------------------
// Of the steps of one root that are on a variable at once, the one added last writes. The index
// has that one first in each group.

// Does it settle what the steps under it in its group show? They all lose their parts together,
// unless a move has tangled them.
static bool tween__covers(const tween_world *world, const tween__node *step) {
    return tween__kept_parts(step) == tween__all_parts(step) ||
           !tween__timeline_of(tween__root_of(world, step))->tangled;
}

static void tween__hide_under_later_steps(tween_world *world, tween__node *step) {
    tween__scan scan = tween__scan_target(world, step);
    const tween__node *other;
    unsigned hidden = 0;
    while ((other = tween__next_of(world, &scan, tween__filed_with(step, TWEEN__ON_TOP))) != NULL) {
        hidden |= tween__age(other) > tween__age(step)
                      ? tween__overlap(step, other, tween__kept_parts(other))
                      : 0;
        if (tween__covers(world, other)) {
            tween__skip(&scan, TWEEN__GROUP_PART);
        }
    }
    if (hidden != tween__step_of(step)->hidden) {
        tween__step_of(step)->hidden = (uint8_t)hidden;
        tween__refresh(world, tween__root_of(world, step), step);
    }
}

// A step that comes or goes can change what the first two of a group show, and its own.
static void tween__set_on_top(tween_world *world, tween__node *step, bool on_top) {
    tween__scan scan = tween__scan_target(world, step);
    tween__node *other;
    uint64_t address = 0, group = 0;
    tween__set_rank(world, step, on_top ? TWEEN__ON_TOP : TWEEN__REGULAR);
    tween__step_of(step)->hidden = 0;
    while ((other = tween__next_of(world, &scan, tween__filed_with(step, TWEEN__ON_TOP))) != NULL) {
        bool second =
            scan.key.part[TWEEN__ADDRESS] == address && scan.key.part[TWEEN__GROUP_PART] == group;
        tween__hide_under_later_steps(world, other);
        if (!tween__covers(world, other)) {
            continue;
        }
        address = scan.key.part[TWEEN__ADDRESS];
        group = scan.key.part[TWEEN__GROUP_PART];
        if (second) {
            tween__skip(&scan, TWEEN__GROUP_PART);
        }
    }
    if (on_top) {
        tween__hide_under_later_steps(world, step);
    }
}

// Brings a step's variables up to this travel, where other steps are writing them.
static void tween__write_layers(tween_world *world, const tween__node *step, int64_t travel) {
    tween__scan scan = tween__scan_target(world, step);
    const tween__node *other;
    while ((other = tween__next_of(world, &scan, tween__filed_with(step, TWEEN__ON_TOP))) != NULL) {
        tween__write_at(world, other, travel);
        if (tween__covers(world, other)) {
            tween__skip(&scan, TWEEN__GROUP_PART);
        }
    }
}

TWEEN__HOT bool tween__is_layered(const tween__node *node) {
    return tween__has(node, TWEEN__STEP) && tween__step_of(node)->layered;
}

// A tween takes its place on its variables as the playhead comes in, and gives it up as it leaves.
TWEEN__HOT void tween__occupy(tween_world *world, tween__node *node, bool inside) {
    if (!tween__has_value(node) || tween__has(node, TWEEN__DEAD)) {
        return;
    }
    if (tween__rank(node) == TWEEN__RIDING) {
        if (tween__rider_of(node)->riding != inside) {
            tween__set_riding(world, node, inside);
        }
    } else if ((tween__rank(node) == TWEEN__ON_TOP) != (inside && tween__is_layered(node))) {
        tween__set_on_top(world, node, tween__rank(node) != TWEEN__ON_TOP);
    }
}

// == Playhead ================================================================
// Moving a root across its next edge. A timeline keeps its steps in a queue, by their next edges,
// as the world keeps its roots; so the next edge is found by going down, and after it the queues
// are put right on the way up. Nothing here runs the user's code or knows of other roots.

// -- Queues ------------------------------------------------------------------

TWEEN__HOT bool tween__has_sleepers(const tween__node *root) {
    return tween__is_timeline(root) ? tween__timeline_of(root)->sleepers != 0
                                    : tween__has(root, TWEEN__ASLEEP);
}

static void tween__set_asleep(const tween__node *root, tween__node *node, bool asleep) {
    tween__set(node, TWEEN__ASLEEP, asleep);
    if (tween__is_timeline(root)) {
        tween__timeline_of(root)->sleepers += asleep ? 1 : UINT32_MAX;
    }
}

// When a moving root gets to an edge. Rounding must not keep a sleeper from waking in this update.
TWEEN__HOT int64_t tween__due_at(const tween_world *world, const tween__node *root,
                                 tween__edge edge) {
    int64_t due = tween__clock_at(world, root, edge.travel);
    return tween__has_sleepers(root) ? tween__earlier(due, world->limit) : due;
}

static void tween__schedule(tween_world *world, tween__node *root) {
    tween__edge edge = tween__next_edge(world, root);
    tween__set(root, TWEEN__STARTS, edge.starts);
    tween__add_timer_slowly(world, root, tween__due_at(world, root, edge));
}

TWEEN__HOT void tween__face(const tween__node *parent, tween__node *step, bool backward) {
    tween__set(step, TWEEN__BACKWARD, backward);
    tween__step_of(step)->layered =
        tween__is_layered(parent) ||
        (tween__step_of(step)->shares && !tween__timeline_of(parent)->in_order);
}

static void tween__enqueue(const tween_world *world, const tween__node *parent, tween__node *step) {
    tween__edge edge = tween__next_edge(world, step);
    step->due = edge.travel;
    tween__set(step, TWEEN__STARTS, edge.starts);
    tween__insert(world, TWEEN__BY_EDGE, &tween__timeline_of(parent)->queue, tween__ref_of(step));
}

// Follows a change in the next edge of a node that is queued. Steps that are in order are queued
// one at a time, each as the one before is passed.
static void tween__requeue(tween_world *world, tween__node *root, tween__node *node) {
    while (node != root) {
        tween__node *parent = tween__parent_of(world, node);
        tween__timeline *timeline = tween__timeline_of(parent);
        bool backward = tween__has(node, TWEEN__BACKWARD);
        tween__remove(world, TWEEN__BY_EDGE, &timeline->queue, tween__ref_of(node));
        if (tween__is_passed(node, backward)) {
            node = timeline->in_order ? tween__next_step(world, node, backward) : NULL;
        }
        if (node) {
            tween__face(parent, node, backward);
            tween__enqueue(world, parent, node);
        }
        node = parent;
    }
    if (tween__has(root, TWEEN__MOVING)) {
        tween__edge edge = tween__next_edge(world, root);
        tween__move_timer(world, root, tween__due_at(world, root, edge), edge.starts);
    }
}

// Makes the queues of a node that is inside a cycle afresh, from the states of its steps.
static void tween__plan(tween_world *world, tween__node *node) {
    tween__timeline *timeline = tween__timeline_of(node);
    bool backward = tween__runs_back(node);
    if (!tween__is_awake_inside(node)) {
        return;
    }
    if (!tween__is_timeline(node)) {
        tween__occupy(world, node, true);
        return;
    }
    timeline->zero = tween__zero(node, tween__base(world, node), tween__cycle(node));
    timeline->queue = 0;
    for (tween__node *step = tween__first_step(world, node, backward);
         step && !(timeline->in_order && timeline->queue);
         step = tween__next_step(world, step, backward)) {
        if (!tween__is_passed(step, backward)) {
            tween__face(node, step, backward);
            if (tween__state(step) == TWEEN__INSIDE) {
                tween__plan(world, step);
            }
            tween__enqueue(world, node, step);
        }
    }
}

// Could neither another root nor a watcher tell in what order its steps are played?
static bool tween__keeps_to_itself(const tween__node *root) {
    return tween__is_timeline(root) && !tween__has(root, TWEEN__CONTESTED) &&
           !tween__timeline_of(root)->watched;
}

// -- Sweeps ------------------------------------------------------------------
// A sweep takes the playhead to one end of a cycle in a single stroke. Each step writes the value
// that it would be left on, in the order that they would be left.

typedef enum tween__sweep_kind {
    TWEEN__AS_PLAYED,
    TWEEN__TO_START, // the earliest step on a variable has the last word
    TWEEN__UNDO      // the same, with what the variable held before that step
} tween__sweep_kind;

typedef struct tween__sweep {
    tween__sweep_kind kind;
    tween__ref tree;
    uint32_t count;
} tween__sweep;

static void tween__write_sweep(tween_world *world, tween__sweep *sweep) {
    while (sweep->tree) {
        tween__node *node = tween__at(world, tween__pop(world, TWEEN__BY_SWEEP, &sweep->tree));
        node->lane = 0;
        if (sweep->kind == TWEEN__UNDO) {
            tween__put_back(world, node);
        } else {
            tween__write_end(world, node, !tween__runs_back(node));
        }
    }
}

static void tween__gather_steps(tween_world *world, tween__sweep *sweep, const tween__node *node,
                                int64_t zero, bool backward);

// Leaves a node behind, and notes the tweens in it.
static void tween__gather_node(tween_world *world, tween__sweep *sweep, tween__node *node,
                               int64_t base, bool backward) {
    int64_t cycle = backward ? 0 : tween__cycles(node) - 1;
    tween__occupy(world, node, false);
    tween__set_state(node, backward ? TWEEN__BEFORE : TWEEN__AFTER);
    tween__set(node, TWEEN__BACKWARD, backward);
    if (tween__has(node, TWEEN__LOOPS)) {
        tween__loop_of(node)->cycle = cycle;
        tween__loop_of(node)->drift = tween__loop_of(node)->forgotten = 0;
    }
    tween__owe_last_update(node);
    if (tween__is_timeline(node)) {
        tween__gather_steps(world, sweep, node, tween__zero(node, base, cycle),
                            tween__runs_back_in(node, cycle));
    } else if (tween__has(node, TWEEN__STARTED) && tween__kept_parts(node)) {
        // At one instant, what has no length starts only when the others have ended.
        bool yields = sweep->kind == TWEEN__AS_PLAYED && !tween__length(node);
        tween__end_detour(node);
        node->due = tween__exit(node, base, cycle);
        node->lane = (uint32_t)yields << 31 | ++sweep->count;
        tween__insert(world, TWEEN__BY_SWEEP, &sweep->tree, tween__ref_of(node));
    }
}

// A step that shares no variable needs no place in the order, and is written at once.
static void tween__gather_steps(tween_world *world, tween__sweep *sweep, const tween__node *node,
                                int64_t zero, bool backward) {
    bool any_order = tween__keeps_to_itself(tween__root_of(world, node));
    tween__timeline_of(node)->queue = 0;
    for (tween__node *step = tween__first_step(world, node, backward); step;
         step = tween__next_step(world, step, backward)) {
        tween__sweep own = {sweep->kind, 0, 0};
        tween__gather_node(world, any_order && !tween__step_of(step)->shares ? &own : sweep, step,
                           zero + tween__signed(step->origin, backward), backward);
        tween__write_sweep(world, &own);
    }
}

static void tween__sweep_steps(tween_world *world, const tween__node *timeline,
                               tween__sweep_kind kind, bool backward) {
    tween__sweep sweep = {kind, 0, 0};
    tween__gather_steps(world, &sweep, timeline, 0, backward);
    tween__write_sweep(world, &sweep);
}

// Takes a halted root back to before its start, facing forward.
static void tween__rewind(tween_world *world, tween__node *root) {
    tween__sweep sweep = {TWEEN__UNDO, 0, 0};
    tween__gather_node(world, &sweep, root, 0, true);
    tween__write_sweep(world, &sweep);
    tween__set(root, TWEEN__BACKWARD | TWEEN__DONE | TWEEN__DRIVEN, false);
    root->origin = tween__first_time(root);
}

// -- Edges -------------------------------------------------------------------

// The innermost node whose edge is the root's next.
TWEEN__HOT tween__node *tween__leader(const tween_world *world, tween__node *node) {
    for (tween__node *step = node; step; step = tween__leading_step(world, node)) {
        node = step;
    }
    return node;
}

// Would a skipped cycle lose a callback?
static bool tween__is_loud(const tween__node *node) {
    return tween__will_call(node, TWEEN__ON_LOOP) ||
           (tween__is_timeline(node) && tween__timeline_of(node)->loud) ||
           (tween__owner(node) && tween__motion_of(node)->as.cues.count);
}

#define TWEEN__REPLAYS 65536U

TWEEN__HOT void tween__renew_replays(tween_world *world) {
    world->replays[0] = world->replays[1] = 0;
}

// How many cycles a node in a gap can skip: those that end by the horizon. It sleeps through them
// rather than jumps, since another tween may yet want it at an instant in between.
static int64_t tween__skippable(tween_world *world, const tween__node *root,
                                const tween__node *node, int64_t horizon, bool calls) {
    const tween__loop *loop = tween__loop_of(node);
    int64_t end = tween__exit(node, tween__base(world, node), tween__next_cycle(node));
    int64_t count = tween__cycles_left(node) + tween__has(node, TWEEN__BACKWARD);
    bool shares = tween__is_layered(node) || tween__has(root, TWEEN__CONTESTED);
    if ((end > horizon && loop->period) ||
        (calls && tween__is_loud(node) && tween__spend(world, root, TWEEN__CYCLES_SPENT))) {
        return 0;
    }
    count = loop->period ? tween__earlier(count, (horizon - end) / loop->period + 1) : count;
    // A step of no length at the very end of a timeline starts after other roots have ended.
    if ((!shares && tween__length(node) &&
         !(tween__is_timeline(node) && count >= tween__cycles_left(node))) ||
        world->replays[shares] >= 2 * TWEEN__REPLAYS) {
        return count;
    }
    // Where others share its variables, the order of single writes tells. So it plays every cycle
    // as long as that is cheap, and after that at least the last. So does a cycle of no length,
    // whose end has to wait for its start.
    world->replays[shares] += 1 + (tween__is_timeline(node) ? tween__timeline_of(node)->added : 0);
    return shares && world->replays[shares] < TWEEN__REPLAYS ? 0 : count - 1;
}

// A yoyo that turns on a cue has only crossed it once.
static void tween__reset_cues(const tween__node *node, bool turning) {
    tween__motion *motion = tween__motion_of(node);
    bool back = tween__runs_back(node);
    int cue;
    motion->as.cues.passed = back ? motion->as.cues.count : 0;
    while (turning && (cue = tween__next_cue(node)) >= 0 &&
           motion->as.cues.times[cue] == (back ? node->duration : 0)) {
        motion->as.cues.passed += back ? -1 : 1;
    }
}

static void tween__begin_cycle(tween_world *world, tween__node *root, tween__node *node,
                               int64_t skipped) {
    bool from_gap = tween__state(node) == TWEEN__GAP, backward = tween__has(node, TWEEN__BACKWARD);
    tween__loop *loop = tween__loop_of(node);
    if (from_gap) {
        loop->cycle = tween__next_cycle(node);
    }
    tween__set_state(node, TWEEN__INSIDE);
    tween__set(node, TWEEN__STARTED, true);
    tween__owe_last_update(node);
    if (skipped) {
        loop->last_skipped = loop->cycle + tween__signed(skipped - 1, backward);
        tween__set_asleep(root, node, true);
    } else if (tween__is_timeline(node)) {
        if (from_gap && !backward && loop->kind == TWEEN_RESTART) {
            tween__sweep_steps(world, node, TWEEN__TO_START, true);
        }
        tween__plan(world, node);
    } else {
        if (tween__owner(node)) {
            tween__reset_cues(node, from_gap && loop->kind == TWEEN_YOYO && loop->gap == 0);
        }
        tween__occupy(world, node, true);
        tween__write_end(world, node, tween__runs_back(node));
    }
}

// Puts a sleeper inside its last skipped cycle, with nothing left of that but its end.
static void tween__wake(tween_world *world, const tween__node *root, tween__node *node) {
    tween__loop *loop = tween__loop_of(node);
    bool back = tween__runs_back_in(node, loop->last_skipped);
    loop->cycle = loop->last_skipped;
    tween__set_asleep(root, node, false);
    if (tween__is_timeline(node)) {
        tween__sweep_steps(world, node, TWEEN__AS_PLAYED, back);
    } else if (tween__owner(node)) {
        tween__motion_of(node)->as.cues.passed = back ? 0 : tween__motion_of(node)->as.cues.count;
    }
    tween__plan(world, node);
}

// A gap always shows the end of the cycle before it, from whichever side it is entered.
static void tween__enter_gap(tween_world *world, tween__node *node) {
    tween__loop *loop = tween__loop_of(node);
    tween__set_state(node, TWEEN__GAP);
    if (tween__has(node, TWEEN__BACKWARD)) {
        loop->cycle--;
        if (loop->kind == TWEEN_RESTART && tween__is_timeline(node)) {
            tween__sweep_steps(world, node, TWEEN__AS_PLAYED, false);
        } else if (loop->kind == TWEEN_RESTART) {
            tween__write_end(world, node, true);
        }
    }
}

static void tween__end_cycle(tween_world *world, tween__node *node) {
    bool rides = tween__rank(node) == TWEEN__RIDING;
    if (rides && !tween__cycles_left(node)) {
        tween__occupy(world, node, false); // first, so that its last offset is left behind
    }
    tween__write_end(world, node, !tween__runs_back(node));
    tween__end_detour(node);
    if (tween__cycles_left(node)) {
        tween__enter_gap(world, node);
    } else {
        tween__set_state(node, tween__has(node, TWEEN__BACKWARD) ? TWEEN__BEFORE : TWEEN__AFTER);
    }
    if (!rides) { // a rider stays on through its gaps
        tween__occupy(world, node, false);
    }
}

// Does the leader complete at its next edge? Going backward, a root has its delay still to go.
TWEEN__HOT bool tween__completes_next(const tween__node *node) {
    if (tween__state(node) != TWEEN__INSIDE) {
        return !tween__begins_next(node);
    }
    if (tween__has(node, TWEEN__ASLEEP) || tween__cycles_left(node) || tween__next_cue(node) >= 0) {
        return false;
    }
    return !tween__is_backward_root(node) || tween__first_time(node) >= tween__ticks(node->delay);
}

// Short cuts apart, the one way across an edge: for updates, seeks, finishes and catching up.
static void tween__pass(tween_world *world, tween__node *root, tween__node *node, int64_t skipped) {
    if (node == root && tween__completes_next(root)) {
        root->origin = tween__next_edge(world, root).travel;
        if (tween__has(root, TWEEN__MOVING)) {
            tween__remove_timer(world, root);
        }
        tween__set(root, TWEEN__MOVING | TWEEN__DRIVEN | TWEEN__PAUSED, false);
        tween__set(root, TWEEN__DONE, true);
    }
    if (tween__begins_next(node)) {
        tween__begin_cycle(world, root, node, skipped);
    } else if (tween__has(node, TWEEN__ASLEEP)) {
        tween__wake(world, root, node);
    } else if (tween__state(node) == TWEEN__INSIDE && tween__next_cue(node) >= 0) {
        tween__motion_of(node)->as.cues.passed += tween__runs_back(node) ? -1 : 1;
    } else if (tween__state(node) == TWEEN__INSIDE) {
        tween__end_cycle(world, node);
    }
    tween__refresh(world, root, node);
    tween__requeue(world, root, node);
}

// Wakes the sleepers of a root and brings them to the present, unnoticed. One that fell asleep
// at this very instant has begun its cycle.
TWEEN__COLD void tween__catch_up(tween_world *world, tween__node *root) {
    int64_t instant = tween__instant(world, root);
    // A root that is to sleep on has only silent edges at this instant, and may have had its turn.
    bool sleeps_on = tween__has(root, TWEEN__ASLEEP) && tween__has(root, TWEEN__MOVING) &&
                     root->due > world->now;
    for (tween__node *node = root; node; node = tween__next_active(world, node)) {
        if (tween__has(node, TWEEN__ASLEEP)) {
            bool just_now =
                tween__entrance(node, tween__base(world, node), tween__cycle(node)) >= instant;
            tween__set_asleep(root, node, false);
            tween__set_state(node, TWEEN__GAP);
            tween__loop_of(node)->cycle -= !tween__has(node, TWEEN__BACKWARD);
            tween__requeue(world, root, node);
            if (just_now) {
                tween__pass(world, root, node, 0);
            }
        }
    }
    for (;;) {
        tween__edge edge = tween__next_edge(world, root);
        tween__node *node = tween__leader(world, root);
        if (edge.travel >=
            instant + (sleeps_on && tween__turn_of(root, edge.starts) < world->turn)) {
            return;
        }
        tween__pass(world, root, node,
                    tween__state(node) == TWEEN__GAP
                        ? tween__skippable(world, root, node, instant - 1, false)
                        : 0);
    }
}

// -- Halting -----------------------------------------------------------------
// Whatever changes how a root relates to the clock halts it, makes the change, and lets it proceed.

static void tween__refresh_root(tween_world *world, tween__node *root) {
    for (tween__node *node = root; node; node = tween__next_active(world, node)) {
        tween__refresh(world, root, node);
    }
}

TWEEN__HOT void tween__unschedule(tween_world *world, tween__node *root) {
    if (tween__has(root, TWEEN__MOVING)) {
        tween__remove_timer(world, root);
    } else if (tween__has(root, TWEEN__DEFERRED)) {
        tween__pull_timer(world, root);
    }
    tween__set(root, TWEEN__MOVING | TWEEN__DEFERRED, false);
}

// Its variables are brought up to the instant first.
static void tween__halt(tween_world *world, tween__node *root) {
    bool moving = tween__has(root, TWEEN__MOVING);
    if (tween__has_sleepers(root)) {
        tween__catch_up(world, root);
    }
    if ((moving && tween__values_lag(world)) || tween__has(root, TWEEN__DRIVEN)) {
        tween__write_root(world, root, tween__instant(world, root));
    }
    root->origin = tween__travel_at(root, world->now);
    tween__unschedule(world, root);
    if (moving) {
        tween__refresh_root(world, root);
    }
}

// A root that is over its budget stands still until the next update, whatever it is told.
static void tween__proceed(tween_world *world, tween__node *root) {
    const uint32_t stops =
        TWEEN__DEAD | TWEEN__PAUSED | TWEEN__DONE | TWEEN__DEFERRED | TWEEN__DRIVEN;
    if (tween__has(root, stops | TWEEN__MOVING) || !tween__ticks(root->speed)) {
        return;
    }
    if (tween__is_barred(world, root)) {
        tween__set(root, TWEEN__DEFERRED, true);
        tween__push_timer(world, root, TWEEN__DEFERRED_LIST);
        return;
    }
    root->origin = (int64_t)((uint64_t)root->origin - tween__scaled(world->now, root->speed));
    tween__set(root, TWEEN__MOVING, true);
    tween__schedule(world, root);
    tween__refresh_root(world, root);
}

// Turns a halted root round.
static void tween__turn(tween_world *world, tween__node *root) {
    int64_t instant = tween__instant(world, root);
    for (tween__node *node = root; node; node = tween__next_active(world, node)) {
        if (tween__state(node) != TWEEN__INSIDE) {
            tween__end_detour(node);
        } else if (tween__has(node, TWEEN__DETOUR) && !tween__has(node, TWEEN__DEAD)) {
            float t = tween__fraction(world, node, instant);
            tween__value value;
            tween__value_at(world, node, &value, instant);
            node->flags ^= TWEEN__BACKWARD;
            tween__take_detour(world, node, &value, t);
            node->flags ^= TWEEN__BACKWARD;
        }
        tween__owe_last_update(node);
    }
    root->origin = -instant;
    root->flags ^= TWEEN__BACKWARD;
    tween__set(root, TWEEN__DONE | TWEEN__DRIVEN, false);
    tween__plan(world, root);
}

// == Layout ==================================================================
// Where steps lie in their timelines. Adding at the end moves nothing and costs the depth alone.
// Adding to a timeline in the middle of a sequence shifts the rest, which waits until it matters.

TWEEN__HOT int64_t tween__signed_ticks(float seconds) {
    return tween__signed(tween__ticks(fabsf(seconds)), seconds < 0);
}

// Where the next step of a timeline would start.
static int64_t tween__next_place(const tween__node *node, float delay, bool with_previous) {
    const tween__timeline *timeline = tween__timeline_of(node);
    int64_t turn = with_previous ? timeline->last_start : timeline->length;
    if (node->kind == TWEEN__GROUP) {
        turn = timeline->added
                   ? tween__span_for(tween__ticks(timeline->stagger), 0, timeline->added)
                   : 0;
    }
    return tween__later(turn + tween__signed_ticks(delay), 0);
}

// Takes a step that has its place into account.
static void tween__count_in(const tween__node *node, const tween__node *step) {
    tween__timeline *timeline = tween__timeline_of(node);
    timeline->in_order &= step->origin >= timeline->length;
    timeline->last_start = step->origin;
    timeline->length = tween__later(timeline->length, step->origin + tween__span(step));
}

// Steps only ever grow, so they only ever move later.
static void tween__lay_out(const tween_world *world, tween__node *node) {
    tween__timeline *timeline = tween__timeline_of(node);
    if (!tween__is_timeline(node) || !timeline->shifted) {
        return;
    }
    timeline->length = timeline->last_start = timeline->floor;
    timeline->in_order = true;
    for (tween__node *step = tween__first_step(world, node, false); step;
         step = tween__next_step(world, step, false)) {
        tween__lay_out(world, step);
        if (node->kind == TWEEN__SEQUENCE && !tween__has(step, TWEEN__STARTED) &&
            tween__next_step(world, step, true)) {
            step->origin =
                tween__later(step->origin, tween__next_place(node, step->delay,
                                                             tween__step_of(step)->with_previous));
        }
        tween__count_in(node, step);
    }
    timeline->bound = timeline->length;
    timeline->shifted = false;
    tween__measure(node);
}

// Is there a step after this one that waits for it?
static bool tween__is_awaited(const tween_world *world, const tween__node *step) {
    if (tween__parent_of(world, step)->kind == TWEEN__GROUP) {
        return false;
    }
    do {
        step = tween__next_step(world, step, false);
    } while (step && tween__step_of(step)->with_previous);
    return step != NULL;
}

// Something in a timeline, starting at `place`, grows from one span to another. If it `shifts`
// others, all that can be said is that the timeline grows by no more than it did.
typedef struct tween__growth {
    int64_t place, old_span, span;
    bool shifts;
} tween__growth;

// Follows a growth up to the root. First it is only tried, and the answer says whether it may be.
static tween_error tween__grow_upward(const tween_world *world, tween__node *node,
                                      tween__growth growth, bool commit) {
    while (node) {
        tween__timeline *timeline = tween__timeline_of(node);
        tween__node *parent = tween__parent_of(world, node);
        int64_t bound = tween__later(timeline->bound, growth.place + growth.span);
        if (growth.shifts || timeline->shifted) {
            int64_t more = tween__later(
                tween__finite_part(growth.span) - tween__finite_part(growth.old_span), 0);
            bool endless = timeline->bound >= TWEEN__FOREVER || growth.span >= TWEEN__FOREVER;
            bound = tween__later(bound, tween__finite_part(timeline->bound) + more +
                                            (endless ? TWEEN__FOREVER : 0));
            growth.shifts = true;
        }
        growth.old_span = tween__span_with(node, timeline->bound);
        growth.span = tween__span_with(node, bound);
        if (tween__finite_part(growth.span) - timeline->floor > TWEEN__MAX_TIME ||
            timeline->floor > TWEEN__FOREVER / 2) {
            return TWEEN_ERROR_LIMIT;
        }
        if (parent && growth.span >= TWEEN__FOREVER && tween__is_awaited(world, node)) {
            return TWEEN_ERROR_STATE;
        }
        if (commit) {
            timeline->bound = bound;
            timeline->shifted = growth.shifts;
            timeline->length = growth.shifts ? timeline->length : bound;
            tween__measure(node);
        }
        growth.place = node->origin;
        if (parent && tween__next_step(world, node, false) && growth.span != growth.old_span) {
            growth.shifts |=
                parent->kind == TWEEN__SEQUENCE || tween__timeline_of(parent)->in_order;
        }
        node = parent;
    }
    return TWEEN_OK;
}

// Notes that two steps of a root have a variable in common, on everything that holds one of them
// and not the other. Returns whether that makes layers of something under the playhead.
static bool tween__note_sharing(const tween_world *world, const tween__node *a,
                                const tween__node *b) {
    const tween__node *newcomer = a;
    bool layered = false;
    while (a != b) {
        const tween__node **deeper = tween__depth(a) > tween__depth(b) ? &a : &b;
        tween__step *step = tween__step_of(*deeper);
        layered |= !step->shares && *deeper != newcomer &&
                   tween__is_under_playhead(tween__at(world, step->parent)) &&
                   !tween__timeline_of(tween__at(world, step->parent))->in_order;
        step->shares = true;
        *deeper = tween__at(world, step->parent);
    }
    return layered;
}

// Ends every endless loop in a node with its current or first cycle, or makes them endless again.
static void tween__cut_loops(const tween_world *world, tween__node *node, bool cut) {
    tween__timeline *timeline = tween__timeline_of(node);
    tween__loop *loop = tween__loop_of(node);
    if (tween__is_timeline(node) && timeline->has_endless) {
        int64_t length =
            tween__has(node, TWEEN__DEAD) ? tween__finite_part(timeline->length) : timeline->floor;
        for (tween__node *step = tween__first_step(world, node, false); step;
             step = tween__next_step(world, step, false)) {
            tween__cut_loops(world, step, cut);
            length = tween__later(length, step->origin + tween__span(step));
        }
        timeline->length = timeline->bound = length;
    }
    if (tween__has(node, TWEEN__LOOPS) && !loop->count && loop->cut != cut) {
        loop->cut = cut;
        loop->cycles = loop->cycle + 1;
        if (tween__state(node) == TWEEN__GAP) {
            tween__set_state(node, TWEEN__INSIDE);
        }
    }
    tween__measure(node);
}

// An endless timeline with no length, which only shows once it is built; or NULL.
static const tween__node *tween__find_empty_loop(const tween_world *world,
                                                 const tween__node *node) {
    const tween__node *found = NULL;
    if (!tween__is_timeline(node) || tween__has(node, TWEEN__DEAD)) {
        return NULL;
    }
    if (tween__has(node, TWEEN__LOOPS) && !tween__loop_of(node)->count &&
        !tween__loop_of(node)->period) {
        return node;
    }
    for (const tween__node *step = tween__first_step(world, node, false);
         step && !found && tween__timeline_of(node)->has_endless;
         step = tween__next_step(world, step, false)) {
        found = tween__find_empty_loop(world, step);
    }
    return found;
}

// == Endings =================================================================
// Ending a tween touches no target and runs no code of the user's: what it has to call is owed.

TWEEN__HOT void tween__leave_variables(tween_world *world, tween__node *node) {
    tween__count_user(world, node->ease, -1);
    if (!tween__has_value(node)) {
        return;
    }
    if (tween__rank(node) == TWEEN__ON_TOP) {
        tween__set_on_top(world, node, false);
    } else if (tween__rank(node) == TWEEN__RIDING) {
        world->riders_reserved--;
        if (tween__rider_of(node)->riding) {
            tween__list_rider(world, node, false);
        }
    }
    tween__remove_from_bucket(world, tween__target_bucket(world, node), tween__target_entry(node),
                              node->entry);
    if (!world->fixed && !tween__owner(node)) {
        world->block_pools[tween__form_for(node->kind, tween__style(node))].reserved--;
    }
}

// on_cancel is for what had something ahead of it.
TWEEN__HOT void tween__kill(tween_world *world, const tween__node *root, tween__node *node,
                            bool unfinished) {
    tween__calls *calls = tween__calls_of(node);
    tween__tell(world, node, TWEEN__ENDED, 0);
    tween__set(node, TWEEN__DEAD, true);
    node->plain = false;
    if (node->lane || (tween__has(node, TWEEN__CALLS) && calls->watching)) {
        tween__refresh(world, root, node);
    }
    tween__leave_variables(world, node);
    if (tween__has(node, TWEEN__CALLS)) {
        calls->on[TWEEN__ON_CANCEL] = unfinished ? calls->on[TWEEN__ON_CANCEL] : NULL;
        if (calls->on[TWEEN__ON_CANCEL] || calls->free_user) {
            tween__owe_ending(world, node);
        }
    }
}

static void tween__drop_steps(tween_world *world, const tween__node *root, const tween__node *node,
                              tween__outlook outlook);

// Takes the first step out of a timeline for good.
static void tween__drop_first_step(tween_world *world, const tween__node *root,
                                   const tween__node *parent, tween__outlook outlook) {
    tween__timeline *timeline = tween__timeline_of(parent);
    tween__node *step = tween__first_step(world, parent, false),
                *next = tween__next_step(world, step, false);
    outlook = tween__outlook_in(step, outlook, tween__runs_back(parent));
    if (tween__has(step, TWEEN__ASLEEP)) {
        tween__set_asleep(root, step, false);
    }
    if (!tween__has(step, TWEEN__DEAD)) {
        tween__drop_steps(world, root, step, outlook);
        tween__kill(world, root, step, outlook != TWEEN__NOTHING);
    }
    timeline->end[0] = tween__step_of(step)->sibling[1];
    *(next ? &tween__step_of(next)->sibling[0] : &timeline->end[1]) = 0;
    tween__step_of(step)->parent = 0;
    tween__bury(world, step);
}

static void tween__drop_steps(tween_world *world, const tween__node *root, const tween__node *node,
                              tween__outlook outlook) {
    while (tween__first_step(world, node, false)) {
        tween__timeline_of(node)->queue = 0;
        tween__drop_first_step(world, root, node, outlook);
    }
}

static void tween__drop_root(tween_world *world, tween__node *root) {
    bool unfinished = !tween__has(root, TWEEN__DONE);
    tween__unschedule(world, root);
    if (tween__is_timeline(root)) {
        tween__drop_steps(world, root, root, tween__outlook_of(world, root));
    }
    world->internal_roots -= tween__is_internal(root);
    world->roots--;
    tween__kill(world, root, root, unfinished);
    tween__bury(world, root);
}

// A cancelled step stays in its parent, as a gap of the same length.
static void tween__drop(tween_world *world, tween__node *node) {
    tween__node *root = tween__root_of(world, node);
    tween__outlook outlook;
    if (node == root) {
        tween__drop_root(world, root);
        return;
    }
    outlook = tween__outlook_of(world, node);
    tween__lay_out(world, node);
    tween__drop_steps(world, root, node, outlook);
    tween__kill(world, root, node, outlook != TWEEN__NOTHING);
    if (tween__is_timeline(node) && tween__state(node) == TWEEN__INSIDE) {
        tween__requeue(world, root, node);
    }
    tween__bury(world, node);
}

// A root in its on_complete is as good as gone, unless it is kept or played again.
TWEEN__HOT bool tween__is_leaving(const tween__node *node) {
    return (node->flags & (TWEEN__DONE | TWEEN__KEEP)) == TWEEN__DONE;
}

// For a node that the playhead has just left.
TWEEN__HOT void tween__complete(tween_world *world, tween__node *node) {
    uint64_t bits = node->bits;
    if (tween__will_call(node, TWEEN__ON_COMPLETE) || tween__owner(node)) {
        tween__call(world, node, TWEEN__ON_COMPLETE);
    }
    if (tween__is_still(node, bits) && tween__is_leaving(node)) {
        tween__drop_root(world, node);
    }
}

// -- Is anything left? -------------------------------------------------------

// What counts: the steps alone, the root too, or everything whether it lies ahead or not.
typedef enum tween__worth { TWEEN__STEPS_AHEAD, TWEEN__ALL_AHEAD, TWEEN__ALL_EVER } tween__worth;

// A root's on_start may be behind it, and its on_complete may be out of reach.
static bool tween__has_calls_left(const tween__node *node, tween__worth worth) {
    bool all = worth == TWEEN__ALL_EVER || tween__has(node, TWEEN__STEP);
    if (!all && worth == TWEEN__STEPS_AHEAD) {
        return false;
    }
    return tween__will_call(node, TWEEN__ON_UPDATE) || tween__will_call(node, TWEEN__ON_LOOP) ||
           (tween__will_call(node, TWEEN__ON_START) && (all || !tween__is_under_playhead(node))) ||
           (tween__will_call(node, TWEEN__ON_COMPLETE) &&
            (all || tween__has(node, TWEEN__BACKWARD) || tween__span(node) < TWEEN__FOREVER));
}

static bool tween__has_work(const tween_world *world, const tween__node *node, tween__worth worth) {
    bool calls = tween__has_calls_left(node, worth);
    if (worth == TWEEN__ALL_EVER) {
        return calls || (tween__has_value(node) && !tween__has(node, TWEEN__DEAD));
    }
    if (calls && (node->flags & (TWEEN__STEP | TWEEN__DONE)) == 0 &&
        tween__will_call(node, TWEEN__ON_COMPLETE)) {
        return true; // even going backward through its delay, when all of it lies behind
    }
    return (calls || tween__kept_parts(node)) && tween__outlook_of(world, node) != TWEEN__NOTHING;
}

// The search goes on from where it last succeeded, so losing steps one by one costs one round.
static bool tween__has_anything_left(tween_world *world, tween__node *root, tween__worth worth) {
    tween_id witness = {world, tween__is_timeline(root) ? tween__timeline_of(root)->witness : 0};
    tween__node *first = tween__find(witness) ? tween__find(witness) : root, *node = first;
    while (!tween__has_work(world, node, worth)) {
        node = tween__next_in_root(world, node);
        node = node ? node : root;
        if (node == first) {
            return false;
        }
    }
    if (tween__is_timeline(root)) {
        tween__timeline_of(root)->witness = node->bits;
    }
    return true;
}

// == Takeover ================================================================
// The last tween to start on a variable takes it. Only roots that have ever been contested look.

// -- Start values ------------------------------------------------------------

// What a newcomer learns from the tweens that it replaces.
typedef struct tween__legacy {
    tween__value current;
    tween__value goal; // where the variable was heading
    float velocity[4];
    bool from_lone;
} tween__legacy;

TWEEN__HOT void tween__begin_legacy(const tween_world *world, const tween__node *node,
                                    tween__legacy *legacy) {
    tween__read(world, node, &legacy->current);
    tween__copy(&legacy->goal, &legacy->current, tween__size(node));
    memset(legacy->velocity, 0, sizeof legacy->velocity);
    legacy->from_lone = false;
}

// One of a tween's two values, with whatever it leaves to the target filled in. `out` may be its
// slot.
TWEEN__HOT void tween__resolve(const tween__node *node, size_t slot, void *out,
                               const tween__legacy *legacy) {
    if (tween__has(node, slot == TWEEN__FROM ? TWEEN__READ_FROM : TWEEN__READ_TO)) {
        tween__copy(out, slot == TWEEN__FROM ? &legacy->current : &legacy->goal, tween__size(node));
    } else if (tween__has(node, slot == TWEEN__FROM ? TWEEN__ADD_FROM : TWEEN__ADD_TO)) {
        tween__add_values(node->kind, out, &legacy->goal, tween__slot(node, slot));
    } else if (out != tween__slot(node, slot)) {
        memcpy(out, tween__slot(node, slot), tween__size(node));
    }
}

TWEEN__HOT void tween__resolve_values(tween__node *node, const tween__legacy *legacy) {
    tween__resolve(node, TWEEN__FROM, tween__slot(node, TWEEN__FROM), legacy);
    tween__resolve(node, TWEEN__TO, tween__slot(node, TWEEN__TO), legacy);
    tween__set(node, TWEEN__READ_FROM | TWEEN__READ_TO | TWEEN__ADD_FROM | TWEEN__ADD_TO, false);
}

static float tween__duration_at(float speed, double distance) {
    double seconds = distance / (double)speed;
    return seconds < (double)TWEEN__MAX_SECONDS ? (float)seconds : TWEEN__MAX_SECONDS;
}

// For a lone tween, whose length nothing else depends on. Its loop must stay within the limits.
static void tween__set_duration(tween__node *node, float duration) {
    const tween__loop *loop = tween__loop_of(node);
    if (tween__has(node, TWEEN__LOOPS)) {
        float most = TWEEN__MAX_SECONDS / (float)(loop->count ? loop->count : 1);
        duration = duration > most ? most : loop->count || duration > 1e-3f ? duration : 1e-3f;
    }
    node->duration = duration;
    tween__measure(node);
}

// A spring that has nothing to do is over at once.
static void tween__launch_spring(tween__node *node, const float *velocity) {
    tween__motion *motion = tween__motion_of(node);
    bool moves = tween__has(node, TWEEN__LOOPS);
    for (size_t i = 0; i < tween__components(node->kind); i++) {
        motion->as.spring.velocity[i] = velocity[i];
        moves |= velocity[i] != 0 || ((float *)tween__slot(node, TWEEN__FROM))[i] !=
                                         ((float *)tween__slot(node, TWEEN__TO))[i];
    }
    tween__set_duration(
        node,
        moves ? tween__duration_at(motion->as.spring.oscillator.decay, (double)TWEEN__SETTLED) : 0);
}

static bool tween__is_in_yoyo(const tween_world *world, const tween__node *node) {
    while (node && !tween__is_yoyo(node)) {
        node = tween__parent_of(world, node);
    }
    return node != NULL;
}

// Settles a tween's values as it first starts. A yoyo that replaces a lone tween sets out from
// where that one was, but its home is where that one was going.
TWEEN__HOT void tween__capture(const tween_world *world, tween__node *node,
                               const tween__legacy *legacy) {
    bool rehomed =
        legacy->from_lone && tween__has(node, TWEEN__READ_FROM) && tween__is_in_yoyo(world, node);
    void *from = tween__slot(node, TWEEN__FROM);
    tween__resolve_values(node, legacy);
    if (tween__has(node, TWEEN__PER_SECOND)) {
        tween__set_duration(
            node,
            tween__duration_at(node->floats[2],
                               tween__distance(node->kind, from, tween__slot(node, TWEEN__TO))));
    }
    if (tween__style(node) == TWEEN__SPRING && !tween__has(node, TWEEN__STEP)) {
        tween__launch_spring(node, legacy->velocity);
    }
    tween__copy(tween__slot(node, TWEEN__BEFORE_VALUE), &legacy->current, tween__size(node));
    if (rehomed) {
        memcpy(from, &legacy->goal, tween__size(node));
        tween__set(node, TWEEN__DETOUR, true);
        node->plain = false;
    }
}

// -- Rivals ------------------------------------------------------------------

// In the middle of it, paused or not, or in a loop that is.
static bool tween__is_writing(const tween_world *world, const tween__node *node) {
    bool writing = tween__is_under_playhead(node);
    while (!writing && (node = tween__parent_of(world, node)) != NULL) {
        writing = tween__is_under_playhead(node) && tween__cycles(node) > 1;
    }
    return writing;
}

// Completed, or made paused and put aside for later.
static bool tween__is_shelved(const tween__node *root) {
    return tween__has(root, TWEEN__DONE) ||
           (tween__has(root, TWEEN__PAUSED) && tween__state(root) == TWEEN__BEFORE &&
            (!root->origin || (!tween__has(root, TWEEN__STARTED) && root->delay == 0)));
}

// Is there nothing but delays and staggers between now and its start?
static bool tween__only_waits(const tween_world *world, const tween__node *root,
                              const tween__node *node) {
    if (tween__is_shelved(root) || tween__has(root, TWEEN__BACKWARD) ||
        tween__state(node) != TWEEN__BEFORE) {
        return false;
    }
    for (; tween__state(node) == TWEEN__BEFORE; node = tween__parent_of(world, node)) {
        const tween__node *parent = tween__parent_of(world, node);
        if (!parent) {
            return true;
        }
        if (tween__step_of(node)->behind &&
            (tween__state(parent) != TWEEN__INSIDE ||
             tween__position(world, parent, tween__instant(world, root)) <
                 node->origin - tween__later(tween__signed_ticks(node->delay), 0))) {
            return false;
        }
    }
    return tween__state(node) == TWEEN__INSIDE;
}

// Can all the steps of its root on this variable be passed over? They lose it together, though a
// queue may have taken others since.
static bool tween__is_out_of_it(const tween_world *world, const tween__node *node) {
    const tween__node *root = tween__root_of(world, node);
    const tween__timeline *timeline = tween__timeline_of(root);
    return tween__is_shelved(root) ||
           (node != root && !tween__kept_parts(node) && !timeline->grew_since);
}

// The next tween of another root that may have one of the variables. Younger ones that are parked
// cannot, and passing over them keeps a long chain of delayed tweens from costing its square.
static tween__node *tween__next_rival_before(const tween_world *world, tween__scan *scan,
                                             const tween__node *root, uint64_t age) {
    tween__node *other;
    while ((other = tween__next_target(world, scan)) != NULL) {
        if (tween__rank(other) == TWEEN__RIDING ||
            (tween__rank(other) == TWEEN__PARKED && tween__age(other) >= age)) {
            tween__skip(scan, TWEEN__GROUP_PART);
        } else if (tween__root_of(world, other) == root || tween__is_out_of_it(world, other)) {
            tween__skip(scan, TWEEN__OWNER_PART);
        } else if (tween__kept_parts(other)) {
            break;
        }
    }
    return other;
}

static tween__node *tween__next_rival(const tween_world *world, tween__scan *scan,
                                      const tween__node *root) {
    return tween__next_rival_before(world, scan, root, tween__age(root));
}

// The parts of a newcomer that a rival has, and that one of the two must give up.
static unsigned tween__disputed(const tween_world *world, const tween__node *node,
                                const tween__node *rival) {
    const tween__node *root = tween__root_of(world, rival);
    bool older = tween__age(root) < tween__age(tween__root_of(world, node));
    if (!tween__is_writing(world, rival) && !(older && tween__only_waits(world, root, rival))) {
        return 0;
    }
    return tween__overlap(node, rival, tween__kept_parts(rival));
}

// -- Foresight ---------------------------------------------------------------
// Where would the rivals have left a variable? Each has its say in turn: older roots first, and
// within a root in order of time. The index has them nearly so, and a short line sorts the rest.

#define TWEEN__FORESIGHT 16

typedef struct tween__word {
    const tween__node *rival;
    tween__key turn;
    bool taken_back; // by a timeline around it, so that the earliest such step has the last word
} tween__word;

typedef struct tween__foresight {
    tween__word line[TWEEN__FORESIGHT];
    size_t count;
    uint64_t root_age; // of the last to have its say
    unsigned settled;  // the parts that a step of that root has been taken back on
} tween__foresight;

// Will it end where it began, as a yoyo may, or a root that plays backward?
static bool tween__returns(const tween__node *node) {
    return tween__is_backward_root(node) ||
           (tween__is_yoyo(node) && (tween__loops_endlessly(node) || tween__cycles(node) % 2 == 0));
}

static tween__word tween__word_of(const tween_world *world, const tween__node *rival) {
    tween__word word = {
        rival, {{tween__age(tween__root_of(world, rival)), 0, tween__age(rival), 0}}, false};
    // Its last write is in the last cycle of each loop.
    uint64_t outer_cycles = 0, until_last = (uint64_t)tween__span(rival);
    for (const tween__node *step = rival; tween__has(step, TWEEN__STEP);
         step = tween__parent_of(world, step)) {
        const tween__node *parent = tween__parent_of(world, step);
        uint64_t earlier_cycles = (uint64_t)(tween__span(parent) - tween__length(parent));
        bool returns = tween__returns(parent);
        word.turn.part[1] += (uint64_t)step->origin;
        word.taken_back |= returns;
        until_last += earlier_cycles;
        outer_cycles = returns ? 0 : outer_cycles + earlier_cycles;
    }
    word.turn.part[1] += word.taken_back ? outer_cycles : until_last;
    // At one instant, what has no length starts only when the others have ended.
    word.turn.part[2] |= (uint64_t)(!word.taken_back && !tween__length(rival)) << 63;
    return word;
}

// Lays what the first in line would leave over `legacy->goal`.
static void tween__hear_first(const tween_world *world, const tween__node *node,
                              tween__legacy *legacy, tween__foresight *foresight) {
    const tween__word word = foresight->line[0];
    const tween__node *rival = word.rival;
    int64_t cycles = tween__loops_endlessly(rival) ? tween__cycle(rival) + 1 : tween__cycles(rival);
    float t = word.taken_back || tween__returns(rival)     ? 0
              : tween__loop_kind(rival) == TWEEN_INCREMENT ? (float)cycles
                                                           : 1;
    tween__value from, to, last, goal = legacy->goal;
    tween__legacy its;
    memmove(foresight->line, foresight->line + 1, --foresight->count * sizeof word);
    tween__begin_legacy(world, rival, &its);
    tween__overlay(rival, &its.goal, node, &goal, tween__all_parts(node));
    its.current = its.goal;
    tween__resolve(rival, TWEEN__FROM, &from, &its);
    tween__resolve(rival, TWEEN__TO, &to, &its);
    tween__mix_as(rival, &last, &from, &to, t);
    tween__overlay(node, &goal, rival, &last, tween__kept_parts(rival));
    foresight->settled =
        foresight->root_age == word.turn.part[0] && word.taken_back ? foresight->settled : 0;
    tween__store_parts(node, &legacy->goal, &goal, tween__all_parts(node) & ~foresight->settled);
    foresight->settled |=
        word.taken_back ? tween__overlap(node, rival, tween__kept_parts(rival)) : 0;
    foresight->root_age = word.turn.part[0];
}

// `from` heeds every unfinished root that came before it; the rest, the lone tweens that they
// replace.
static bool tween__has_a_say(const tween_world *world, const tween__node *node,
                             const tween__node *rival) {
    if (!tween__has(node, TWEEN__READ_TO)) {
        return !tween__has(rival, TWEEN__STEP) &&
               tween__disputed(world, node, rival) & tween__kept_parts(node);
    }
    return tween__outlook_of(world, rival) != TWEEN__NOTHING &&
           (tween__age(tween__root_of(world, rival)) < tween__age(node) ||
            tween__is_writing(world, rival));
}

static void tween__foresee(const tween_world *world, const tween__node *node,
                           tween__legacy *legacy) {
    const tween__node *root = tween__root_of(world, node), *rival;
    tween__scan scan = tween__scan_target(world, node);
    tween__foresight foresight;
    foresight.count = 0;
    foresight.root_age = foresight.settled = 0;
    tween__begin_legacy(world, node, legacy);
    while (tween__has(node, TWEEN__READ_FROM | TWEEN__READ_TO | TWEEN__ADD_FROM | TWEEN__ADD_TO) &&
           (rival = tween__next_rival_before(
                world, &scan, root, tween__age(tween__has(node, TWEEN__READ_TO) ? node : root))) !=
               NULL) {
        if (tween__has_a_say(world, node, rival)) {
            tween__word word, *place = foresight.line + foresight.count++;
            tween__lay_out(world, tween__root_of(world, rival));
            word = tween__word_of(world, rival);
            for (; place > foresight.line && tween__compare_keys(&word.turn, &place[-1].turn) < 0;
                 place--) {
                *place = place[-1];
            }
            *place = word;
            legacy->from_lone |= !tween__has(rival, TWEEN__STEP);
        }
        if (foresight.count == TWEEN__FORESIGHT) {
            tween__hear_first(world, node, legacy, &foresight);
        }
    }
    while (foresight.count) {
        tween__hear_first(world, node, legacy, &foresight);
    }
}

// -- Taking ------------------------------------------------------------------

static void tween__lose(tween_world *world, const tween__node *root, tween__node *node,
                        unsigned parts) {
    node->flags |= parts << TWEEN__LOST_SHIFT;
    node->plain = node->plain && !parts;
    if (tween__is_timeline(root)) {
        tween__timeline_of(root)->has_lost = true;
    }
    tween__refresh(world, root, node);
}

// A spring takes over the velocity as well.
static void tween__strip_one(tween_world *world, tween__node *loser, const tween__node *node,
                             unsigned parts, tween__legacy *legacy) {
    const tween__node *root = tween__root_of(world, loser);
    unsigned lost = tween__overlap(loser, node, parts) & tween__kept_parts(loser);
    float velocity[16];
    if (lost && legacy && tween__style(node) == TWEEN__SPRING && loser->lane &&
        tween__kind_floats(loser->kind)) {
        tween__velocity_at(world, loser, velocity, tween__instant(world, root));
        tween__overlay(node, legacy->velocity, loser, velocity, tween__shown_parts(loser));
    }
    if (lost) {
        tween__lose(world, root, loser, lost);
    }
}

// Takes these parts of `node` from `loser`, which may be itself, and from all steps of its root.
static void tween__strip(tween_world *world, tween__node *loser, const tween__node *node,
                         unsigned parts, tween__legacy *legacy) {
    if (!tween__has(loser, TWEEN__STEP)) {
        tween__strip_one(world, loser, node, parts, legacy);
        return;
    }
    for (unsigned rank = TWEEN__ON_TOP; rank <= TWEEN__REGULAR; rank++) {
        tween__scan scan = tween__scan_target(world, node);
        tween__node *step;
        while ((step = tween__next_of(world, &scan, tween__filed_with(loser, rank))) != NULL) {
            tween__strip_one(world, step, node, parts, legacy);
        }
    }
}

// Returns whether the root has anything left. If not, it is cancelled or, if it is kept, paused.
static bool tween__survives(tween_world *world, tween__node *root) {
    if (tween__has_anything_left(world, root, TWEEN__STEPS_AHEAD)) {
        return true;
    }
    if (tween__has(root, TWEEN__KEEP)) {
        tween__halt(world, root);
        if (tween__is_timeline(root) && !tween__has(root, TWEEN__PAUSED)) {
            tween__timeline_of(root)->beaten = true;
        }
        tween__set(root, TWEEN__PAUSED, true);
    } else {
        tween__drop_root(world, root);
    }
    return false;
}

// Puts off a root's next edge until a rival has ended, if rounding is all that keeps them apart.
// Its own time is not changed, so it loses none.
static bool tween__waits_for(tween_world *world, tween__node *root, const tween__node *rival) {
    const tween__node *other = tween__root_of(world, rival);
    int64_t end, overdue;
    if (!rival->lane || tween__cycles_left(rival) || !tween__has(root, TWEEN__MOVING)) {
        return false;
    }
    end = tween__exit(rival, tween__base(world, rival), tween__cycle(rival));
    end = tween__clock_at(world, other, end);
    overdue = tween__travel_at(root, world->now) - tween__instant(world, root);
    if (end <= world->now || (double)(end - world->now) + (double)overdue / (double)root->speed >=
                                 (double)TWEEN__SLACK) {
        return false;
    }
    tween__move_timer(world, root, end, tween__has(root, TWEEN__STARTS));
    return true;
}

// Brings the rivals up to this instant, and yields to those that are protected. False if the
// tween is not to start now.
static bool tween__meet_rivals(tween_world *world, tween__node *root, tween__node *node) {
    tween__scan scan = tween__scan_target(world, node);
    const tween__node *rival;
    unsigned yielded = 0;
    while ((rival = tween__next_rival(world, &scan, root)) != NULL) {
        tween__node *other = tween__root_of(world, rival);
        if (tween__has_sleepers(other)) {
            tween__catch_up(world, other);
            if (tween__has(root, TWEEN__MOVING)) {
                return false; // its edges at this instant may come first
            }
            scan = tween__scan_target(world, node); // its steps may have changed rank
        } else if (tween__waits_for(world, root, rival)) {
            return false;
        } else {
            yielded |= tween__has(other, TWEEN__PROTECT)
                           ? tween__disputed(world, node, rival) & tween__kept_parts(node)
                           : 0;
            if ((rival->lane && tween__values_lag(world)) || tween__has(other, TWEEN__DRIVEN)) {
                tween__write_at(world, rival, tween__instant(world, other));
            }
        }
    }
    if (yielded) {
        tween__strip(world, node, node, yielded, NULL);
    }
    return !yielded || tween__survives(world, root);
}

// Takes a tween's variables from all other roots. `legacy` is for its first start, or NULL.
static bool tween__claim(tween_world *world, tween__node *root, tween__node *node,
                         tween__legacy *legacy) {
    tween__scan scan = tween__scan_target(world, node);
    tween__node *rival;
    if (!tween__meet_rivals(world, root, node)) {
        return false;
    }
    if (legacy) {
        tween__foresee(world, node, legacy);
    }
    while ((rival = tween__next_rival(world, &scan, root)) != NULL) {
        tween__node *loser = tween__root_of(world, rival);
        unsigned parts = tween__disputed(world, node, rival) & tween__kept_parts(node);
        if (parts) {
            tween__strip(world, rival, node, parts, legacy);
            tween__survives(world, loser);
        }
    }
    if (tween__rank(node) == TWEEN__PARKED) {
        tween__set_rank(world, node, TWEEN__REGULAR);
    }
    return true;
}

// -- Meeting others ----------------------------------------------------------

// What a quick look finds on a target: how many tweens that are not leaving, and one of them. It
// spares most new tweens a scan, and may err only toward too many.
typedef struct tween__glance {
    unsigned count;
    tween__node *other;
} tween__glance;

// The size of a type of the user's is 0 here, and so wraps round to more than any can be.
TWEEN__HOT void tween__glance_at_bucket(const tween_world *world, uint32_t bucket, uintptr_t last,
                                        size_t size, const tween__node *but,
                                        tween__glance *glance) {
    if (TWEEN__RARELY(bucket >= TWEEN__TREE)) {
        glance->count += 2;
        return;
    }
    for (uint32_t entry = bucket % TWEEN__ONE_MORE; entry;
         entry = tween__entry_links(world, entry)->side[1]) {
        tween__node *other = tween__at(world, entry >> 1);
        bool overlaps =
            last - (uintptr_t)other->target < size + (uint8_t)(tween__kind_size(other->kind) - 1);
        if (TWEEN__RARELY(~entry & overlaps & !tween__is_leaving(other)) && other != but) {
            glance->count++;
            glance->other = other;
        }
    }
}

TWEEN__HOT tween__glance tween__glance_at(const tween_world *world, const void *target, size_t size,
                                          const tween__node *but) {
    uintptr_t last = (uintptr_t)target + size - 1, cell = (uintptr_t)target / TWEEN__CELL;
    uintptr_t low = ((uintptr_t)target - world->overhang) / TWEEN__CELL, high = last / TWEEN__CELL;
    tween__glance glance = {0, NULL};
    tween__glance_at_bucket(world, *tween__bucket(world, (uintptr_t)target), last, size, but,
                            &glance);
    for (uintptr_t other = low; TWEEN__RARELY(low != high) && other <= high; other++) {
        if (other != cell) {
            tween__glance_at_bucket(world, *tween__bucket(world, (uint64_t)other * TWEEN__CELL),
                                    last, size, but, &glance);
        }
    }
    return glance;
}

// A step of the same root in the group that a scan has reached: of this rank, the one added last.
static const tween__node *tween__latest_step(const tween_world *world, const tween__scan *scan,
                                             const tween__node *step, unsigned rank) {
    tween__key key = scan->key, found;
    uint32_t entry;
    key.part[TWEEN__OWNER_PART] = tween__filed_with(step, rank);
    key.part[TWEEN__AGE_PART] = rank == TWEEN__ON_TOP ? 0 : tween__age(step) - 1;
    found = key;
    entry = tween__nearest_entry(world, tween__bucket(world, key.part[TWEEN__ADDRESS]), &found,
                                 rank == TWEEN__ON_TOP);
    return entry && !memcmp(&found, &key, TWEEN__AGE_PART * sizeof key.part[0])
               ? tween__at(world, entry >> 1)
               : NULL;
}

typedef struct tween__company {
    bool in_root; // another step of its root has one of its variables
    bool layered; // which changes things under the playhead
} tween__company;

// Marks what a tween has in common with others, but for one that is leaving: if that is played
// again, it looks round anew. All the roots in a group of the index are already
// contested if there are two, so the first of each group is enough.
static tween__company tween__look_round(const tween_world *world, tween__node *root,
                                        const tween__node *node) {
    tween__scan scan = tween__scan_target(world, node);
    tween__company company = {false, false};
    const tween__node *other;
    while ((other = tween__next_target(world, &scan)) != NULL) {
        if (other == node || tween__is_leaving(other)) {
            continue;
        }
        if (tween__rank(other) != TWEEN__RIDING && tween__root_of(world, other) != root) {
            tween__set(tween__root_of(world, other), TWEEN__CONTESTED, true);
            tween__set(root, TWEEN__CONTESTED, true);
        }
        // No step is on top before its root has started.
        for (unsigned rank = tween__has(root, TWEEN__STARTED) ? TWEEN__ON_TOP : TWEEN__REGULAR;
             node != root && rank <= TWEEN__REGULAR; rank++) {
            const tween__node *step = tween__latest_step(world, &scan, node, rank);
            company.in_root |= step != NULL;
            company.layered |= step && tween__note_sharing(world, node, step);
        }
        tween__skip(&scan, TWEEN__GROUP_PART);
    }
    return company;
}

// Parked tweens are neither writing nor protected, so they are passed over.
static bool tween__is_in_use(const tween_world *world, const tween__node *root,
                             const tween__node *node) {
    tween__scan scan = tween__scan_target(world, node);
    const tween__node *rival;
    while ((rival = tween__next_rival_before(world, &scan, root, 0)) != NULL) {
        bool guards = tween__has(tween__root_of(world, rival), TWEEN__PROTECT) &&
                      tween__disputed(world, node, rival);
        if (guards || (tween__is_writing(world, rival) &&
                       tween__overlap(node, rival, tween__kept_parts(rival)))) {
            return true;
        }
    }
    return false;
}

// Writes a given start value as the tween is made, unless another root has the variable.
TWEEN__COLD void tween__write_ahead(tween_world *world, const tween__node *root,
                                    tween__node *node) {
    tween__legacy legacy;
    if (!tween__has(root, TWEEN__CONTESTED)) {
        tween__begin_legacy(world, node, &legacy);
    } else if (tween__is_in_use(world, root, node)) {
        return;
    } else {
        tween__foresee(world, node, &legacy);
    }
    tween__resolve_values(node, &legacy);
    tween__write(world, node, tween__slot(node, TWEEN__FROM));
}

// The parts of a tween that a protected root has just now.
static unsigned tween__guarded_parts(const tween_world *world, const tween__node *root,
                                     const tween__node *node) {
    tween__scan scan = tween__scan_target(world, node);
    const tween__node *rival;
    unsigned parts = 0;
    while ((rival = tween__next_rival(world, &scan, root)) != NULL) {
        parts |= tween__has(tween__root_of(world, rival), TWEEN__PROTECT)
                     ? tween__disputed(world, node, rival)
                     : 0;
    }
    return parts;
}

// Gives a halted root back what it lost or, `for_now`, all but what is protected.
static void tween__give_back(tween_world *world, tween__node *root, bool for_now) {
    if (tween__has(root, TWEEN__CONTESTED) &&
        (for_now || !tween__is_timeline(root) || tween__timeline_of(root)->has_lost)) {
        for (tween__node *node = root; node; node = tween__next_in_root(world, node)) {
            tween__set(node, TWEEN__LOST, false);
            if (for_now && tween__kept_parts(node) && tween__rank(node) != TWEEN__RIDING) {
                tween__lose(world, root, node, tween__guarded_parts(world, root, node));
            }
        }
    }
    if (!for_now && tween__is_timeline(root)) {
        tween__timeline_of(root)->has_lost = tween__timeline_of(root)->grew_since = false;
    }
}

// Makes a halted root the last to have started.
static void tween__renew(tween_world *world, tween__node *root) {
    if (!tween__has_value(root)) {
        tween__make_youngest(world, root);
        return;
    }
    tween__remove_entry(world, tween__target_entry(root)); // a lone tween is filed by its age
    tween__make_youngest(world, root);
    tween__add_entry(world, tween__target_entry(root));
}

// == Short cuts ==============================================================
// Most edges are those of a plain tween: a float that does not loop, with no callback before its
// end, alone or in a simple sequence. For such an edge nearly every question that tween__cross asks
// has a known answer, and asking costs more than all the rest. This is what remains of it, and of
// a few other edges that games have by the thousand.
//
// Builds that are not for speed leave it out, and the tests hold both to the same bits.

// When a root whose speed is 1 gets to this travel.
TWEEN__HOT int64_t tween__plain_due(const tween_world *world, const tween__node *root,
                                    int64_t travel) {
    return tween__later(travel - root->origin, world->now);
}

TWEEN__COLD void tween__resolve_plainly(const tween_world *world, tween__node *node) {
    tween__legacy legacy;
    tween__begin_legacy(world, node, &legacy);
    tween__resolve_values(node, &legacy);
}

TWEEN__HOT bool tween__start_plain(tween_world *world, tween__node *root, tween__node *node) {
    bool back = tween__has(node, TWEEN__BACKWARD);
    int64_t entrance = node == root ? tween__ticks(root->delay) : node->due,
            length = tween__ticks(node->duration);
    int64_t began = entrance - root->origin;
    float *target = (float *)node->target, *values = node->floats, line[2];
    if (TWEEN__RARELY(tween__has(node, TWEEN__READ_TO | TWEEN__ADD_FROM | TWEEN__ADD_TO))) {
        tween__resolve_plainly(world, node);
    }
    line[0] = tween__has(node, TWEEN__READ_FROM) ? *target : values[TWEEN__FROM];
    line[1] = values[TWEEN__TO] - line[0];
    if (!tween__is_finite(line[1]) || began + back > world->end) {
        return false;
    }
    if (!tween__has(node, TWEEN__STARTED)) {
        values[TWEEN__BEFORE_VALUE] = *target;
        values[TWEEN__FROM] = line[0];
    }
    *target = values[back];
    node->flags = (node->flags & ~(uint32_t)(TWEEN__STATE | TWEEN__READ_FROM)) | TWEEN__INSIDE |
                  TWEEN__STARTED;
    tween__add_lane(world, node, TWEEN__LINE_FORM, tween__bank_for(node->ease),
                    (double)(began + back * length), (float)(1 - 2 * back) / (float)length, line);
    tween__remove_timer(world, root);
    node->due = entrance + length;
    tween__set(node, TWEEN__STARTS, false);
    tween__set(root, TWEEN__STARTS, false);
    tween__add_timer(world, root, tween__plain_due(world, root, node->due));
    return true;
}

TWEEN__HOT void tween__leave_plain(tween_world *world, tween__node *node) {
    bool back = tween__has(node, TWEEN__BACKWARD);
    *(float *)node->target = node->floats[!back];
    tween__set_state(node, (unsigned)TWEEN__AFTER * !back);
    tween__remove_lane(world, node, TWEEN__LINE_FORM);
}

// A lone one that has neither a timer nor a lane, and whose end calls nothing more.
TWEEN__HOT void tween__drop_plain(tween_world *world, tween__node *root) {
    tween__count_user(world, root->ease, -1);
    tween__remove_from_bucket(world, tween__bucket(world, (uintptr_t)root->target),
                              tween__target_entry(root), root->entry);
    world->block_pools[TWEEN__LINE_FORM].reserved -= !world->fixed;
    world->roots--;
    root->plain = false;
    if (tween__has(root, TWEEN__CALLS)) {
        tween__leave_calls(world, root, false);
    }
    tween__give_node(world, root);
}

TWEEN__HOT bool tween__cancel_plain(tween_world *world, tween__node *node) {
    if (!node->plain ||
        (node->flags & (TWEEN__STEP | TWEEN__CALLS | TWEEN__MOVING)) != TWEEN__MOVING) {
        return false;
    }
    tween__remove_timer(world, node);
    if (node->lane) {
        tween__close_lane(world, node);
    }
    tween__drop_plain(world, node);
    return true;
}

TWEEN__HOT void tween__end_plain_root(tween_world *world, tween__node *root) {
    const tween__calls *calls = tween__calls_of(root);
    uint64_t bits = root->bits;
    tween__remove_timer(world, root);
    root->flags ^= TWEEN__MOVING | TWEEN__DONE; // the one off, the other on
    root->origin = tween__ticks(root->delay) + tween__ticks(root->duration);
    if (tween__has(root, TWEEN__CALLS) && calls->on[TWEEN__ON_COMPLETE]) {
        tween__call(world, root, TWEEN__ON_COMPLETE);
    }
    if (tween__is_still(root, bits) && tween__is_leaving(root)) {
        if (tween__has(root, TWEEN__CALLS) && (calls->free_user || calls->holds)) {
            tween__drop_root(world, root);
        } else {
            tween__drop_plain(world, root);
        }
    }
}

// Can a root's cycle end at this travel, which is now, and the next begin, in one stroke? No other
// root may be due, as that could see it between the two; and a cycle that fits inside the update is
// to be skipped.
TWEEN__HOT bool tween__loops_quietly(const tween_world *world, const tween__node *root,
                                     unsigned kind, int64_t travel) {
    const tween__loop *loop = tween__loop_of(root);
    return tween__loop_kind(root) == kind && loop->gap == 0 && tween__cycles_left(root) &&
           !tween__is_loud(root) && !world->apart && tween__leads_line(world, root) &&
           tween__exit(root, tween__base(world, root), loop->cycle) == travel &&
           travel - root->origin == world->now && world->now + loop->period > world->limit;
}

// A lone tween that restarts keeps its lane, unless the new cycle begins as the update ends.
TWEEN__COLD bool tween__wrap_round(tween_world *world, tween__node *root) {
    if (tween__has(root, TWEEN__CONTESTED | TWEEN__DETOUR) || tween__has_setter(root) ||
        world->now >= world->end ||
        !tween__loops_quietly(world, root, TWEEN_RESTART, root->origin + world->now)) {
        return false;
    }
    tween__loop_of(root)->cycle++;
    tween__eight_of(world, root)->start[root->lane % 8] = (double)world->now;
    tween__owe_last_update(root);
    tween__write_end(world, root, false);
    tween__move_timer(world, root, world->now + tween__loop_of(root)->period, false);
    return true;
}

// The last step of a yoyo's cycle is the first of the next.
TWEEN__HOT bool tween__turn_round(const tween_world *world, tween__node *root,
                                  const tween__node *step) {
    if (tween__next_step(world, step, tween__has(step, TWEEN__BACKWARD)) ||
        !tween__loops_quietly(world, root, TWEEN_YOYO, step->due)) {
        return false;
    }
    tween__timeline_of(root)->zero =
        tween__zero(root, tween__base(world, root), ++tween__loop_of(root)->cycle);
    tween__owe_last_update(root);
    return true;
}

// The one step in the root's queue makes way for the next, if that is plain too. Returns the next
// if its start is the very next edge of the world.
TWEEN__HOT tween__node *tween__end_plain_step(tween_world *world, tween__node *root,
                                              tween__node *step) {
    tween__timeline *timeline = tween__timeline_of(root);
    bool back = tween__has(step, TWEEN__BACKWARD);
    tween__node *next = tween__at(world, tween__step_of(step)->sibling[!back]);
    if (!next->plain) {
        if (!tween__turn_round(world, root, step)) {
            tween__requeue(world, root, step);
            return NULL;
        }
        next = step;
        back = !back;
    }
    timeline->queue = tween__ref_of(next);
    next->timer.side[0] = next->timer.side[1] = 0;
    tween__face(root, next, back);
    tween__set(next, TWEEN__STARTS, true);
    next->due =
        timeline->zero + (back ? -next->origin - tween__ticks(next->duration) : next->origin);
    world->turn = tween__turn_of(root, true);
    return tween__move_timer(world, root, tween__plain_due(world, root, next->due), true) &&
                   !world->apart
               ? next
               : NULL;
}

// For a lone one that is about to start for the first time. If its only rival is a lone float in
// mid-flight, that loses all it has, and then nothing contests the newcomer.
TWEEN__COLD bool tween__replace_plainly(tween_world *world, tween__node *root) {
    const uint32_t special =
        TWEEN__STEP | TWEEN__LOOPS | TWEEN__MOTION | TWEEN__KEEP | TWEEN__PROTECT | TWEEN__BACKWARD;
    tween__glance glance = tween__glance_at(world, root->target, sizeof(float), root);
    tween__node *rival = glance.other;
    if (tween__has(root, special | TWEEN__STARTED | TWEEN__LOST | TWEEN__READ_TO | TWEEN__ADD_FROM |
                             TWEEN__ADD_TO) ||
        glance.count != 1 || !rival->plain || !rival->lane || rival->target != root->target ||
        tween__has(rival, special) || rival->due < world->now + 2 * TWEEN__SLACK) {
        return false;
    }
    if (tween__values_lag(world)) {
        tween__write_at(world, rival, tween__instant(world, rival));
    }
    tween__drop_root(world, rival);
    if (tween__rank(root) == TWEEN__PARKED) {
        tween__set_rank(world, root, TWEEN__REGULAR);
    }
    tween__set(root, TWEEN__CONTESTED, false);
    return true;
}

// Crosses a moving root's next edge, if it is such a one. False leaves an edge to tween__cross.
TWEEN__HOT bool tween__take_short_cut(tween_world *world, tween__node *root) {
    const tween__timeline *timeline = tween__timeline_of(root);
    tween__node *node =
        tween__is_timeline(root) && timeline->in_order ? tween__at(world, timeline->queue) : root;
    if (tween__has(root, TWEEN__BACKWARD) || root->speed != 1 || world->rider_count) {
        return false;
    }
    if (!node->plain) {
        return root->lane && tween__has(root, TWEEN__LOOPS) && tween__wrap_round(world, root);
    }
    if (tween__has(root, TWEEN__CONTESTED) &&
        (node != root || !tween__replace_plainly(world, root))) {
        return false;
    }
    if (tween__state(node) == TWEEN__INSIDE) {
        tween__leave_plain(world, node);
        if (node == root) {
            tween__end_plain_root(world, root);
            return true;
        }
        if ((node = tween__end_plain_step(world, root, node)) == NULL) {
            return true;
        }
    }
    return tween__has(root, TWEEN__STARTS) && tween__start_plain(world, root, node);
}

// == Update ==================================================================
// Edges in order of time, with their takeovers and callbacks; then the lanes; then the watchers.

// Does the user hear of the edges, and how far will the playhead go? An update works that out
// itself.
typedef struct tween__run {
    bool calls;
    int64_t horizon;
} tween__run;

// A timeline is complete once it starts. False if that shows it to be impossible.
static bool tween__seal(tween_world *world, tween__node *root, tween__node *node) {
    const tween__node *empty;
    tween__lay_out(world, node);
    empty = tween__find_empty_loop(world, node);
    if (empty) {
        const char *call = empty->kind == TWEEN__GROUP ? "tween_group" : "tween_sequence";
        const char *name = tween__calls_of(empty)->name;
        tween__drop_root(world, root);
        tween__refuse(world, call, name,
                      tween__fault_for("an endless loop has no length, so its root is cancelled"));
    }
    return !empty;
}

// A later cycle is no new start. Whatever has started on its variables since has taken them.
static bool tween__repeats(const tween_world *world, const tween__node *node) {
    bool repeats = tween__state(node) == TWEEN__GAP;
    while (!repeats && (node = tween__parent_of(world, node)) != NULL) {
        repeats = tween__cycles_left(node) != tween__cycles(node) - 1;
    }
    return repeats;
}

// Gets a tween its variables and its values. False if it is not to start just now.
static bool tween__get_ready(tween_world *world, tween__node *root, tween__node *node) {
    bool first = !tween__has(node, TWEEN__STARTED);
    bool contested = tween__has(root, TWEEN__CONTESTED) && !world->dry &&
                     (first || !tween__repeats(world, node));
    tween__legacy legacy;
    if (tween__rank(node) == TWEEN__RIDING && first) {
        tween__read(world, node, &legacy.current);
        memcpy(tween__slot(node, TWEEN__BEFORE_VALUE), &legacy.current, tween__size(node));
    }
    if (tween__rank(node) == TWEEN__RIDING || (!first && !contested)) {
        return true;
    }
    if (first && tween__is_layered(node)) {
        if (tween__has_sleepers(root)) {
            tween__catch_up(world, root);
            return false;
        }
        tween__write_layers(world, node, tween__instant(world, root));
    }
    if (!contested) {
        tween__begin_legacy(world, node, &legacy);
    } else if (!tween__claim(world, root, node, first ? &legacy : NULL)) {
        return false;
    }
    if (first) {
        tween__capture(world, node, &legacy);
    }
    return true;
}

static void tween__cross_start(tween_world *world, tween__node *root, tween__node *node,
                               const tween__run *run) {
    int which = tween__state(node) == TWEEN__GAP ? TWEEN__ON_LOOP : TWEEN__ON_START;
    uint64_t bits = node->bits;
    int64_t skipped = 0;
    if (which == TWEEN__ON_LOOP) {
        int64_t horizon =
            tween__has(root, TWEEN__MOVING) ? tween__horizon(world, root) : run->horizon;
        skipped = tween__skippable(world, root, node, horizon, run->calls);
    } else if (tween__is_timeline(node) && !tween__has(node, TWEEN__STARTED) &&
               !tween__seal(world, root, node)) {
        return;
    }
    if (!skipped && tween__has_value(node) && !tween__has(node, TWEEN__DEAD) &&
        !tween__get_ready(world, root, node)) {
        return;
    }
    tween__pass(world, root, node, skipped);
    if (run->calls && !skipped && tween__will_call(node, which)) {
        tween__flush(world);
        if (tween__is_still(node, bits) && tween__is_under_playhead(node)) {
            tween__call(world, node, which);
        }
    }
}

// The last setter call and on_update come before the edge is crossed, so that they can still
// cancel the tween, or anything else. The edge is then met again, if it is still there.
static void tween__call_last_update(tween_world *world, tween__node *node) {
    uint64_t bits = node->bits;
    if (tween__state(node) == TWEEN__INSIDE) {
        tween__write_end(world, node, !tween__runs_back(node));
    }
    tween__calls_of(node)->updated = true;
    tween__flush(world);
    if (tween__is_still(node, bits) && tween__calls_of(node)->updated &&
        tween__will_call(node, TWEEN__ON_UPDATE)) {
        tween__call(world, node, TWEEN__ON_UPDATE);
    }
}

static void tween__cross_last(tween_world *world, tween__node *root, tween__node *node) {
    bool calls = tween__can_call(node);
    if (calls && !tween__calls_of(node)->updated &&
        (tween__will_call(node, TWEEN__ON_UPDATE) || tween__has_setter(node))) {
        tween__call_last_update(world, node);
        return;
    }
    if (calls && tween__rank(node) == TWEEN__ON_TOP && tween__step_of(node)->hidden) {
        tween__write_layers(world, node, tween__instant(world, root));
    }
    tween__pass(world, root, node, 0);
    tween__complete(world, node);
}

// Crosses a root's next edge, or does something that has to come first.
static void tween__cross(tween_world *world, tween__node *root, const tween__run *run) {
    tween__node *node = tween__leader(world, root);
    int cue = tween__state(node) == TWEEN__INSIDE ? tween__next_cue(node) : -1;
    if (tween__begins_next(node)) {
        tween__cross_start(world, root, node, run);
    } else if (run->calls && tween__completes_next(node)) {
        tween__cross_last(world, root, node);
    } else {
        tween__pass(world, root, node, 0);
        if (run->calls && cue >= 0) {
            tween__call_cue(world, node, cue);
        }
    }
    if (run->calls) {
        tween__flush(world);
    }
}

TWEEN__COLD void tween__cross_edges(tween_world *world) {
    const tween__run run = {true, 0};
    tween__node *root;
    if (!world->roots) {
        world->quiet_until = INT64_MAX;
        return;
    }
    tween__renew_replays(world);
    while ((root = tween__at_or_null(world, *tween__way(world, TWEEN__DEFERRED_LIST, 0))) != NULL) {
        tween__unschedule(world, root);
        tween__proceed(world, root);
    }
    while ((root = tween__next_due(world)) != NULL) {
        world->now = tween__later(world->now, root->due);
        world->turn = tween__turn_of(root, tween__has(root, TWEEN__STARTS));
        if (!tween__is_admitted(world, root)) {
            tween__halt(world, root);
            tween__proceed(world, root); // which defers it
        } else if (!TWEEN__FAVOUR(tween__take_short_cut(world, root))) {
            tween__cross(world, root, &run);
        }
        tween__flush(world);
    }
    tween__choose_mixing(world);
}

// Only endless loops can still be playing in a root this old. Taking the same time off it and them,
// in pairs of cycles and a remainder, keeps them from ever reaching TWEEN__FOREVER.
static void tween__set_playhead_back(tween_world *world, tween__node *root) {
    int64_t shift = root->origin - 3 * TWEEN__MAX_TIME - tween__first_time(root);
    if (shift < 2 * TWEEN__MAX_TIME) {
        return;
    }
    for (tween__node *node = root; node; node = tween__next_active(world, node)) {
        tween__loop *loop = tween__loop_of(node);
        if (tween__loops_endlessly(node) && loop->cycles > 1) {
            int64_t cycles = (loop->drift + shift) / (2 * loop->period) * 2;
            loop->drift += shift - cycles * loop->period;
            loop->cycle -= cycles;
            loop->forgotten += cycles;
        }
    }
    root->origin -= shift;
    tween__plan(world, root);
}

// Lanes hold the clock in a double, so every twelve days it is set back to keep that exact.
TWEEN__COLD void tween__set_clock_back(tween_world *world) {
    tween__node *root = NULL;
    while ((root = tween__next_root(world, root)) != NULL) {
        if (tween__has(root, TWEEN__MOVING)) {
            tween__halt(world, root);
            tween__set_playhead_back(world, root);
        }
    }
    world->clock = world->now = world->end = world->limit = world->quiet_until = 0;
    world->wheel_cursor = 0;
    while ((root = tween__next_root(world, root)) != NULL) {
        tween__proceed(world, root);
    }
}

// Opens the frozen lanes anew. Going down, each hole is filled by one already done.
TWEEN__COLD void tween__thaw(tween_world *world) {
    world->frozen = false;
    for (unsigned form = 0; form < TWEEN__FORMS; form++) {
        for (uint32_t index = world->banks[form][TWEEN__NODE_BANK]; index;) {
            const tween__block block = world->blocks[index];
            for (size_t lane = block.count; lane-- > 0;) {
                const tween__lanes *lanes = tween__eight(&block, lane, tween__columns(form));
                tween__node *node = tween__node_in(world, lanes, lane % 8);
                if (tween__is_frozen(lanes, lane % 8)) {
                    tween__refresh(world, tween__root_of(world, node), node);
                }
            }
            index = block.below;
        }
    }
}

static void tween__run_lanes_under_riders(const tween_world *world) {
    bool crowded = tween__pass_riders(world, TWEEN__TAKE_OFF);
    tween__run_lanes(world);
    if (TWEEN__FAVOUR(!crowded)) {
        tween__pass_riders(world, TWEEN__NOTE_REST | TWEEN__ADD_OFFSET | TWEEN__NOTE_SHOWN);
        return;
    }
    tween__pass_riders(world, TWEEN__NOTE_REST);
    tween__pass_riders(world, TWEEN__ADD_OFFSET);
    tween__pass_riders(world, TWEEN__NOTE_SHOWN);
}

TWEEN__HOT void tween__update(tween_world *world, float dt, const char *call) {
    tween__fault fault = tween__time_fault("dt", dt, false);
    int64_t end;
    if (fault.error || world->busy) {
        tween__refuse(world, call, NULL,
                      fault.error ? fault
                                  : tween__fault_of(TWEEN_ERROR_STATE, "",
                                                    "called from a callback of the same world"));
        return;
    }
    tween__enter(world);
    end = world->end = world->clock + tween__ticks(dt);
    world->limit = end + TWEEN__SLACK - 1;
    if (world->frozen) {
        tween__thaw(world);
    }
    if (world->quiet_until <= world->limit || world->occupied[TWEEN__LEVELS]) {
        tween__cross_edges(world);
    }
    world->clock = world->now = world->limit = end;
    if (end > (int64_t)1 << 52) {
        tween__set_clock_back(world);
    }
    if (world->rider_count) {
        tween__run_lanes_under_riders(world);
    } else if (world->lanes) {
        tween__run_lanes(world);
    }
    if (world->watchers.side[0]) {
        tween__call_watchers(world);
    }
    tween__leave(world);
}

void tween_update(float dt) {
    tween__update(&tween__default_world, dt, "tween_update");
}

void tween_world_update(tween_world *world, float dt) {
    tween__update(tween__world(world), dt, "tween_world_update");
}

// == Worlds ==================================================================

// What a fixed world of `n` nodes needs. These are macros so that the default world's can be
// static.
#define TWEEN__AT_MOST(a, b) ((size_t)(a) < (size_t)(b) ? (size_t)(a) : (size_t)(b))
#define TWEEN__FIXED_PAGES(n) ((size_t)(n) / 256 + 2)
#define TWEEN__FIXED_TABLES(n) TWEEN__AT_MOST((n) / 16 + 1, TWEEN__MAX_TABLES)
#define TWEEN__FIXED_BLOCK(n) ((n) > 256 ? (size_t)TWEEN__MAX_BLOCK : 8)
#define TWEEN__FIXED_SPARE(n) TWEEN__AT_MOST((n) / 4 + 1, 128)
#define TWEEN__FIXED_BLOCKS(n) \
    TWEEN__AT_MOST(n, (size_t)(n) / TWEEN__FIXED_BLOCK(n) + TWEEN__FORMS + TWEEN__FIXED_SPARE(n))
#define TWEEN__FIXED_LANES(n) \
    ((sizeof(tween__lanes) + sizeof(float[TWEEN__MAX_COLUMNS][8])) * (TWEEN__FIXED_BLOCK(n) / 8))
#define TWEEN__FIXED_SLOT                                                                     \
    (sizeof(tween__loop) + sizeof(tween__calls) + sizeof(tween__step) + sizeof(tween__node) + \
     TWEEN__MAX_PAYLOAD + TWEEN__PAYLOAD_STEP)
#define TWEEN__FIXED_SIZE(n)                                                                 \
    (9 * (size_t)32 + 30 * sizeof(uint32_t) + TWEEN__FIXED_PAGES(n) * sizeof(tween__page) +  \
     TWEEN__FIXED_TABLES(n) * sizeof(tween__table) +                                         \
     (TWEEN__FIXED_BLOCKS(n) + 1) * (sizeof(tween__block) + TWEEN__FIXED_LANES(n)) +         \
     ((size_t)(n) + 1) * (2 * sizeof(tween__ref) + sizeof(void *) + sizeof(tween__family)) + \
     (size_t)(n)*TWEEN__FIXED_SLOT)

static void *tween__carve(char **memory, size_t size, bool clear) {
    char *piece = *memory + (32 - (uintptr_t)*memory % 32) % 32;
    *memory = piece + size;
    return clear ? memset(piece, 0, size) : piece;
}

static void tween__fix_world(tween_world *world, char *memory, uint32_t capacity) {
    const unsigned layout =
        tween__pool_for(TWEEN__STEP | TWEEN__CALLS | TWEEN__LOOPS, TWEEN__MAX_PAYLOAD);
    uint32_t blocks = (uint32_t)TWEEN__FIXED_BLOCKS(capacity),
             buckets = tween__bucket_count(2 * capacity);
    size_t lanes = TWEEN__FIXED_LANES(capacity);
    world->fixed = true;
    world->table_count = (uint32_t)TWEEN__FIXED_TABLES(capacity);
    world->block_size = (uint32_t)TWEEN__FIXED_BLOCK(capacity);
    world->block_pools[0].spare = (uint32_t)TWEEN__FIXED_SPARE(capacity);
    world->pages = (tween__page *)tween__carve(
        &memory, TWEEN__FIXED_PAGES(capacity) * sizeof(tween__page), true);
    tween__use_buckets(world, tween__carve(&memory, buckets * sizeof(uint32_t), false), buckets);
    world->families =
        (tween__family *)tween__carve(&memory, (capacity + 1) * sizeof(tween__family), true);
    world->riders = (tween__rider **)tween__carve(&memory, capacity * sizeof(void *), false);
    world->tables =
        (tween__table *)tween__carve(&memory, world->table_count * sizeof(tween__table), true);
    world->blocks =
        (tween__block *)tween__carve(&memory, (blocks + 1) * sizeof(tween__block), true);
    tween__add_blocks(world, world->block_pools,
                      (char *)tween__carve(&memory, blocks * lanes, false), blocks, lanes);
    memory = (char *)tween__carve(&memory, 0, false);
    for (uint32_t first = 0; first < capacity; first += 256) {
        tween__add_page(world, 0, layout, memory + first * tween__slot_size(layout),
                        (uint32_t)TWEEN__AT_MOST(capacity - first, 256));
    }
}

// The default world gets its static block when it is first needed.
TWEEN__HOT void tween__open_world(tween_world *world) {
#ifdef TWEEN_MAX_TWEENS
    static char memory[TWEEN__FIXED_SIZE(TWEEN_MAX_TWEENS)];
    if (world == &tween__default_world && !world->fixed) {
        tween__fix_world(world, memory, TWEEN_MAX_TWEENS);
    }
#else
    (void)world;
#endif
}

size_t tween_world_memory_size(int capacity) {
    bool fits = capacity > 0 && capacity <= TWEEN_MAX_CAPACITY &&
                (size_t)capacity < SIZE_MAX / 2 / TWEEN__FIXED_SLOT;
    return fits ? sizeof(tween_world) + 32 + TWEEN__FIXED_SIZE(capacity) : 0;
}

static tween__fault tween__world_fault(const tween_world_desc *desc) {
    size_t size = tween_world_memory_size(desc->capacity);
    if (desc->capacity > 0 && !size) {
        return tween__fault_of(TWEEN_ERROR_LIMIT, "",
                               "capacity is above TWEEN_MAX_CAPACITY, or what can be addressed");
    }
    if (desc->capacity < 0 || (desc->memory && !desc->capacity)) {
        return tween__fault_for(desc->capacity ? "capacity is negative"
                                               : "memory needs a capacity");
    }
    return tween__fault_if(desc->memory && desc->memory_size < size,
                           "memory_size is below tween_world_memory_size(capacity)");
}

tween_world *tween_world_create(const tween_world_desc *desc) {
    static const tween_world_desc growing = {0, NULL, 0};
    tween__fault fault = tween__world_fault(desc = desc ? desc : &growing);
    void *allocation = NULL;
    char *memory;
    tween_world *world;
    if (!fault.error && !desc->memory) {
        allocation = TWEEN_MALLOC(desc->capacity ? tween_world_memory_size(desc->capacity)
                                                 : sizeof *world + 32);
        fault = tween__fault_of(allocation ? TWEEN_OK : TWEEN_ERROR_FULL, "", "out of memory");
    }
    if (fault.error) {
        tween__report(NULL, fault.error, "tween_world_create", "%S", fault.cause);
        return NULL;
    }
    memory = (char *)(desc->memory ? desc->memory : allocation);
    world = (tween_world *)tween__carve(&memory, sizeof *world, true);
    world->allocation = allocation;
    if (desc->capacity) {
        tween__fix_world(world, memory, (uint32_t)desc->capacity);
    }
    return world;
}

static void tween__drop_all(tween_world *world) {
    for (tween__node *root = tween__next_root(world, NULL); root;
         root = tween__next_root(world, root)) {
        if (world->closing || !tween__is_internal(root)) {
            tween__drop_root(world, root);
        }
    }
}

static void tween__close_world(tween_world *world) {
    tween__enter(world);
    world->closing = true;
    tween__drop_all(world);
    // The calls around this one cannot pay later: its caller may free what their callbacks use.
    for (tween__debts *debts = world->paying; debts; debts = debts->outer) {
        tween__pay(world, debts);
    }
    tween__leave(world);
}

void tween_world_destroy(tween_world *world) {
    if (world) {
        tween__close_world(world);
    }
}

void tween_shutdown(void) {
    tween__close_world(&tween__default_world);
}

void tween_world_cancel_all(tween_world *world) {
    world = tween__world(world);
    if (!tween__refuse(world, "tween_cancel_all", NULL, tween__depth_fault(world))) {
        tween__enter(world);
        tween__drop_all(world);
        tween__leave(world);
    }
}

void tween_cancel_all(void) {
    tween_world_cancel_all(NULL);
}

void tween_world_set_error_handler(tween_world *world, tween_error_handler *handler, void *user) {
    tween__world(world)->error_handler = handler;
    tween__world(world)->error_user = user;
}

void tween_set_error_handler(tween_error_handler *handler, void *user) {
    tween_world_set_error_handler(NULL, handler, user);
}

// == Control =================================================================

static const char *tween__name_of(const tween__node *node) {
    return tween__has(node, TWEEN__CALLS) ? tween__calls_of(node)->name : NULL;
}

// The root that a command is for, halted and with its world entered; or NULL if there is nothing to
// do.
static tween__node *tween__take_control(tween_id id, const char *call, tween__fault fault) {
    tween__node *root = tween__find(id);
    if (!root) {
        return NULL;
    }
    if (tween__has(root, TWEEN__STEP)) {
        fault = tween__fault_of(TWEEN_ERROR_STATE, "", "a step is controlled through its root");
    }
    fault = fault.error ? fault : tween__runaway_fault(id.world);
    if (fault.error) {
        tween__refuse(id.world, call, tween__name_of(root), fault);
        return NULL;
    }
    tween__enter(id.world);
    tween__halt(id.world, root);
    tween__lay_out(id.world, root);
    if (tween__is_timeline(root)) {
        tween__timeline_of(root)->beaten = false;
    }
    return root;
}

// The command may have ended the root, and a callback may have taken its slot.
static void tween__release_control(tween_id id, tween__node *root) {
    if (root && tween__is_still(root, id.bits)) {
        tween__proceed(id.world, root);
        tween__tell_of_command(root, TWEEN__CONTROLLED);
    }
    if (root) {
        tween__leave(id.world);
    }
}

// Every command that sets a root going again counts against the budget of the callback that gave
// it.
static void tween__set_going(tween_world *world, tween__node *root) {
    if (tween__is_leaving(root) && tween__kept_parts(root) && tween__rank(root) != TWEEN__RIDING) {
        tween__look_round(world, root, root);
    }
    tween__charge(world);
    tween__adopt(world, root);
}

// A kept root that plays on from the middle takes back the variables that it is writing.
static void tween__reclaim(tween_world *world, tween__node *root) {
    tween__node *node = root;
    tween__renew(world, root);
    tween__give_back(world, root, false);
    if (tween__is_timeline(root) && tween__timeline_of(root)->tangled) {
        tween__plan(world, root); // which makes layers of the steps that the move brought together
    }
    for (; node && tween__has(root, TWEEN__CONTESTED); node = tween__next_in_root(world, node)) {
        if (tween__rank(node) == TWEEN__ON_TOP) { // a later step hid nothing while it had nothing
            tween__hide_under_later_steps(world, node);
        }
        if (tween__kept_parts(node) && tween__is_writing(world, node) &&
            tween__rank(node) != TWEEN__RIDING && !tween__claim(world, root, node, NULL)) {
            return;
        }
    }
}

static int64_t tween__total(const tween__node *node) {
    return tween__later(tween__signed_ticks(node->delay), 0) + tween__span(node);
}

static void tween__play(tween_world *world, tween__node *root, bool backward) {
    tween__set_going(world, root);
    if (backward != tween__has(root, TWEEN__BACKWARD)) {
        tween__turn(world, root);
    }
    tween__set(root, TWEEN__PAUSED, false);
    if (tween__has(root, TWEEN__KEEP)) {
        tween__reclaim(world, root);
    }
}

static bool tween__would_stay(const tween_world *world, const tween__node *root, bool backward) {
    int64_t time = tween__signed(tween__instant(world, root), tween__has(root, TWEEN__BACKWARD));
    if (!tween__has(root, TWEEN__PAUSED) || tween__has(root, TWEEN__DONE)) {
        return backward == tween__has(root, TWEEN__BACKWARD);
    }
    return backward ? time <= tween__first_time(root) : time >= tween__total(root) && time > 0;
}

static void tween__play_toward(tween_id tween, const char *call, bool backward) {
    tween__node *root = tween__take_control(tween, call, tween__fault_for(NULL));
    if (root && !tween__would_stay(tween.world, root, backward)) {
        tween__play(tween.world, root, backward);
    }
    tween__release_control(tween, root);
}

void tween_play_forward(tween_id tween) {
    tween__play_toward(tween, "tween_play_forward", false);
}

void tween_play_backward(tween_id tween) {
    tween__play_toward(tween, "tween_play_backward", true);
}

void tween_reverse(tween_id tween) {
    const tween__node *root = tween__find(tween);
    tween__play_toward(tween, "tween_reverse", root && !tween__has(root, TWEEN__BACKWARD));
}

void tween_pause(tween_id tween) {
    tween__node *root = tween__take_control(tween, "tween_pause", tween__fault_for(NULL));
    if (root) {
        tween__set(root, TWEEN__PAUSED, true);
    }
    tween__release_control(tween, root);
}

void tween_resume(tween_id tween) {
    tween__node *root = tween__take_control(tween, "tween_resume", tween__fault_for(NULL));
    if (root && tween__has(root, TWEEN__DONE)) {
        tween__set(root, TWEEN__PAUSED, false);
    } else if (root && tween__has(root, TWEEN__PAUSED)) {
        tween__play(tween.world, root, tween__has(root, TWEEN__BACKWARD));
    }
    tween__release_control(tween, root);
}

void tween_set_speed(tween_id tween, float speed) {
    tween__fault fault = tween__fault_if(!tween__is_finite(speed) || speed < 0,
                                         "speed is negative, NaN or infinite");
    tween__node *root;
    if (!fault.error && speed > TWEEN__MAX_SPEED) {
        fault = tween__fault_of(TWEEN_ERROR_LIMIT, "", "speed is above 1e6");
    }
    root = tween__take_control(tween, "tween_set_speed", fault);
    if (root) {
        root->speed = fabsf(speed);
        tween__tell_of_command(root, TWEEN__SPED);
    }
    tween__release_control(tween, root);
}

TWEEN__COLD void tween__cancel(tween_world *world, tween__node *node) {
    if (!tween__refuse(world, "tween_cancel", tween__name_of(node), tween__depth_fault(world))) {
        tween__enter(world);
        tween__drop(world, node);
        tween__leave(world);
    }
}

void tween_cancel(tween_id tween) {
    tween__node *node = tween__find(tween);
    if (node && !TWEEN__FAVOUR(!tween.world->busy && tween__cancel_plain(tween.world, node))) {
        tween__cancel(tween.world, node);
    }
}

// -- Running ahead -----------------------------------------------------------
// Taking a group's edges in order of time costs a sort, and leaps about in memory. Where no one can
// tell, each step that shares no variable goes all the way by itself instead.

// For a halted root. The error of an empty loop would show how far the other steps had got.
static bool tween__can_run_ahead(const tween_world *world, const tween__node *root) {
    return tween__keeps_to_itself(root) && !tween__find_empty_loop(world, root);
}

// The outermost timeline that has several steps queued, if its next edge can be taken out of order.
static tween__node *tween__timeline_to_run(const tween_world *world, tween__node *node,
                                           int64_t horizon) {
    tween__node *step;
    while ((step = tween__leading_step(world, node)) != NULL && !step->timer.side[1]) {
        node = step;
    }
    return step && !tween__step_of(step)->shares && step->due <= horizon ? node : NULL;
}

// Takes such steps up to the horizon, each as if it were all that its timeline had. False if there
// are none. A sleeper could be woken at another step's time, so there must be none.
static bool tween__run_ahead(tween_world *world, tween__node *root, const tween__run *run) {
    tween__node *node =
        tween__has_sleepers(root) ? NULL : tween__timeline_to_run(world, root, run->horizon);
    if (!node) {
        return false;
    }
    for (tween__node *step = tween__first_step(world, node, false); step;
         step = tween__next_step(world, step, false)) {
        if (!tween__step_of(step)->shares && !tween__is_passed(step, tween__runs_back(node)) &&
            step->due <= run->horizon) {
            tween__timeline_of(node)->queue = 0;
            tween__enqueue(world, node, step);
            tween__requeue(world, root, node);
            while (tween__timeline_of(node)->queue && step->due <= run->horizon) {
                root->origin = step->due;
                if (!tween__run_ahead(world, root, run)) {
                    tween__cross(world, root, run);
                }
            }
        }
    }
    tween__plan(world, node);
    tween__requeue(world, root, node);
    return true;
}

// -- Restart and seek --------------------------------------------------------

// What a protected root is writing is not put back.
static void tween__start_over(tween_world *world, tween__node *root, bool anew) {
    tween__set_going(world, root);
    tween__tell_of_command(root, TWEEN__WILL_JUMP);
    if (anew) {
        tween__renew(world, root);
        tween__give_back(world, root, true);
    }
    tween__rewind(world, root);
    tween__cut_loops(world, root, false);
    if (anew) {
        tween__give_back(world, root, false);
    }
}

void tween_restart(tween_id tween) {
    tween__node *root = tween__take_control(tween, "tween_restart", tween__fault_for(NULL));
    if (root) {
        tween__start_over(tween.world, root, true);
        tween__set(root, TWEEN__PAUSED, false);
        tween__tell_of_command(root, TWEEN__JUMPED);
    }
    tween__release_control(tween, root);
}

// How far a time that came as a float may be from the edge that was meant.
static int64_t tween__margin(int64_t time) {
    return tween__later(TWEEN__SLACK, time >> 23);
}

// Plays a rewound root to `time` without a sound, but stops at anything that starts from `stop` on,
// and short of its completion. Returns the time of the last start that it crossed.
static int64_t tween__replay(tween_world *world, tween__node *root, int64_t time, int64_t stop) {
    tween__run run = {false, tween__earlier(stop, time - tween__margin(time)) - 1};
    int close_edges = 0;
    uint64_t bits = root->bits;
    int64_t last_start = -TWEEN__FOREVER;
    bool ahead = tween__can_run_ahead(world, root);
    tween__renew_replays(world);
    while (tween__is_still(root, bits)) {
        tween__edge edge = tween__next_edge(world, root);
        if (edge.travel >= (edge.starts ? stop : time + tween__margin(time)) ||
            (tween__leader(world, root) == root && tween__completes_next(root))) {
            root->origin = time;
            tween__write_root(world, root, time);
            break;
        }
        // Cycles that end close to `time` are played, to see what starts there, unless they are
        // legion.
        close_edges += edge.travel > run.horizon;
        run.horizon = close_edges > TWEEN__BUDGET ? stop - 1 : run.horizon;
        last_start = edge.starts ? edge.travel : last_start;
        root->origin = edge.travel;
        // Past the horizon every start counts, and so is crossed here.
        if (!ahead || close_edges || !tween__run_ahead(world, root, &run)) {
            tween__cross(world, root, &run);
        }
    }
    return last_start;
}

// What starts at that very time has its value now and its callbacks later. So the root plays
// past it, and then again, writing nothing, up to it. "That very time" allows for a float's
// rounding.
static void tween__seek(tween_world *world, tween__node *root, int64_t time) {
    int64_t margin = tween__margin(time);
    bool backward = tween__has(root, TWEEN__BACKWARD);
    uint64_t bits = root->bits;
    tween__start_over(world, root, tween__has(root, TWEEN__KEEP));
    time = time + margin > tween__total(root) && time ? tween__total(root)
                                                      : tween__later(time, root->origin);
    if (tween__replay(world, root, time, time + margin) > time - margin &&
        tween__is_still(root, bits)) {
        tween__halt(world, root);
        world->dry = true;
        tween__rewind(world, root);
        tween__replay(world, root, time, time - margin + 1);
        world->dry = false;
    }
    if (tween__is_still(root, bits)) {
        tween__halt(world, root);
        if (backward) {
            tween__turn(world, root);
        }
        tween__tell_of_command(root, TWEEN__JUMPED);
        tween__proceed(world, root);
    }
}

TWEEN__COLD void tween__seek_by_replay(tween_id tween, float time) {
    tween__node *root =
        tween__take_control(tween, "tween_seek", tween__time_fault("time", time, true));
    if (root) {
        tween__seek(tween.world, root, time > 0 ? tween__ticks(time) : 0);
    }
    tween__release_control(tween, root);
}

// Is it a lone tween inside a cycle, that has its variables to itself and tells no one of a seek?
TWEEN__HOT bool tween__is_unobserved(const tween__node *node) {
    const uint32_t ties = TWEEN__STEP | TWEEN__BACKWARD | TWEEN__ASLEEP | TWEEN__DETOUR |
                          TWEEN__DEFERRED | TWEEN__CONTESTED;
    if ((node->flags & (TWEEN__STATE | TWEEN__RANK | ties)) !=
        (TWEEN__INSIDE | TWEEN__REGULAR << TWEEN__RANK_SHIFT)) {
        return false;
    }
    if (tween__owner(node)) {
        return !tween__motion_of(node)->heeded && !tween__motion_of(node)->as.cues.count;
    }
    return tween__has_value(node) && !tween__has_setter(node);
}

// Where a time lies in a lone tween.
typedef struct tween__spot {
    int64_t time, cycle, position;
} tween__spot;

// False unless that is inside a cycle, and clear of both its edges.
TWEEN__HOT bool tween__find_spot(const tween__node *root, int64_t time, tween__spot *spot) {
    const tween__loop *loop = tween__loop_of(root);
    spot->time = time;
    spot->cycle = 0;
    spot->position = time - tween__ticks(root->delay);
    if (tween__has(root, TWEEN__LOOPS)) {
        spot->cycle =
            spot->position < loop->period || !loop->period ? 0 : spot->position / loop->period;
        spot->position -= spot->cycle * loop->period;
        if (spot->cycle >= loop->cycles || loop->cut || loop->forgotten | loop->drift) {
            return false;
        }
    }
    return spot->position > tween__margin(time) &&
           spot->position + tween__margin(time) < tween__ticks(root->duration);
}

TWEEN__HOT void tween__move_playhead(tween__node *root, int64_t time, int64_t cycle) {
    root->origin = time;
    if (tween__has(root, TWEEN__LOOPS)) {
        tween__loop_of(root)->cycle = cycle;
    }
    tween__owe_last_update(root);
}

TWEEN__COLD void tween__jump(tween_world *world, tween__node *root, int64_t time, int64_t cycle) {
    tween__enter(world);
    tween__halt(world, root);
    if (tween__has(root, TWEEN__KEEP)) {
        tween__renew(world, root);
    }
    tween__move_playhead(root, time, cycle);
    tween__write_at(world, root, time);
    tween__proceed(world, root);
    tween__leave(world);
}

// Is it a float at a standstill that goes evenly from start to end in each cycle, as a clip's time
// does?
TWEEN__HOT bool tween__is_slider(const tween_world *world, const tween__node *root) {
    return !tween__has(root, TWEEN__MOVING | TWEEN__KEEP) && root->kind == TWEEN__FLOAT &&
           root->ease == TWEEN_LINEAR && tween__style(root) == TWEEN__MIX &&
           tween__loop_kind(root) <= TWEEN_RESTART && !world->rider_count;
}

// A tween that is unobserved has nothing to learn from a replay, and goes straight to such a spot.
TWEEN__HOT bool tween__seek_directly(tween_world *world, tween__node *root, float time) {
    tween__spot spot;
    if (world->busy || tween__bits(time) > tween__bits(TWEEN__MAX_SECONDS) ||
        !tween__is_unobserved(root) || !tween__find_spot(root, tween__ticks(time), &spot)) {
        return false;
    }
    float t = tween__fraction_at(spot.position, tween__ticks(root->duration));
    if (tween__is_slider(world, root) && t < 1) {
        float value = tween__lerp(*(float *)tween__slot(root, TWEEN__FROM),
                                  *(float *)tween__slot(root, TWEEN__TO), t);
        tween__move_playhead(root, spot.time, spot.cycle);
        *(float *)root->target = value;
    } else {
        tween__jump(world, root, spot.time, spot.cycle);
    }
    return true;
}

void tween_seek(tween_id tween, float time) {
    tween__node *root = tween__find(tween);
    if (root && !TWEEN__FAVOUR(tween__seek_directly(tween.world, root, time))) {
        tween__seek_by_replay(tween, time);
    }
}

// -- Finish ------------------------------------------------------------------

// Ends the endless loops in a root's current step, or in all of it.
static void tween__cut_short(tween_world *world, tween__node *root, tween__node *scope) {
    tween__halt(world, root);
    tween__cut_loops(world, scope, true);
    if (scope != root) {
        tween__timeline_of(root)->shifted = true;
        tween__lay_out(world, root);
    }
    tween__plan(world, root);
}

// The step of a root that is playing or next, or whichever one with it ends last.
static tween__node *tween__current_step(tween_world *world, tween__node *root) {
    tween__node *last = tween__leading_step(world, root), *step = last;
    if (!last || tween__has(last, TWEEN__BACKWARD)) {
        return last;
    }
    while (tween__step_of(step)->with_previous && tween__next_step(world, step, true)) {
        step = tween__next_step(world, step, true);
    }
    do {
        if (tween__span(step) >= TWEEN__FOREVER) {
            tween__cut_short(world, root, step);
        }
        last = step->origin + tween__span(step) >= last->origin + tween__span(last) ? step : last;
        step = tween__next_step(world, step, false);
    } while (step && tween__step_of(step)->with_previous);
    return last;
}

// A queue may have forgotten the step since.
TWEEN__HOT bool tween__is_over(const tween__node *step, uint64_t bits) {
    return step->bits != bits || tween__is_passed(step, tween__has(step, TWEEN__BACKWARD));
}

// Is no call owed, and none to come before it completes? The watchers among its steps are not
// asked.
static bool tween__is_silent(const tween_world *world, const tween__node *root) {
    return !tween__owes_calls(world) && !tween__is_loud(root) &&
           !tween__will_call(root, TWEEN__ON_START) && !tween__will_call(root, TWEEN__ON_UPDATE);
}

// Runs a halted root to its end, or to the end of its current step. A callback that restarts,
// seeks or turns it clears TWEEN__DRIVEN, which calls this off.
static void tween__drive(tween_world *world, tween__node *root, bool one_step) {
    tween__run run = {true, tween__has(root, TWEEN__BACKWARD) ? 0 : TWEEN__FOREVER};
    uint64_t bits = root->bits, step_bits = 0;
    bool was_driven = tween__has(root, TWEEN__DRIVEN);
    const tween__node *step = NULL;
    bool ahead = !one_step && tween__is_silent(world, root) && tween__can_run_ahead(world, root);
    tween__set(root, TWEEN__DRIVEN, !tween__has(root, TWEEN__DONE));
    if (!world->depth) { // from a callback, it spends those of the call around it
        tween__renew_replays(world);
    }
    while (tween__is_still(root, bits) && tween__has(root, TWEEN__DRIVEN)) {
        tween__edge edge;
        if (!one_step && !tween__has(root, TWEEN__BACKWARD) &&
            tween__span(root) >= TWEEN__FOREVER) {
            tween__cut_short(world, root, root);
            ahead = ahead && tween__can_run_ahead(world, root); // it may have emptied a loop
        } else if (one_step && !step && (step = tween__current_step(world, root)) != NULL) {
            step_bits = step->bits;
            run.horizon = tween__base(world, step) +
                          (tween__has(step, TWEEN__BACKWARD) ? 0 : tween__span(step));
        }
        edge = tween__next_edge(world, root);
        if (!tween__is_admitted(world, root) ||
            (step &&
             (edge.travel > run.horizon || (edge.starts && tween__is_over(step, step_bits))))) {
            tween__halt(world, root);
            tween__write_root(world, root, root->origin);
            tween__set(root, TWEEN__DRIVEN, was_driven);
            tween__proceed(world, root);
            return;
        }
        root->origin = tween__later(root->origin, edge.travel);
        run.horizon = one_step && !step ? edge.travel : run.horizon;
        if (!ahead || !tween__run_ahead(world, root, &run)) {
            tween__cross(world, root, &run);
        }
    }
}

static void tween__finish(tween_id tween, const char *call, bool one_step) {
    tween__node *root = tween__take_control(tween, call, tween__fault_for(NULL));
    if (root) {
        tween__drive(tween.world, root, one_step && tween__first_step(tween.world, root, false));
        tween__leave(tween.world);
    }
}

void tween_finish(tween_id tween) {
    tween__finish(tween, "tween_finish", false);
}

void tween_finish_step(tween_id sequence) {
    tween__finish(sequence, "tween_finish_step", true);
}

// -- Retarget ----------------------------------------------------------------

// Why a value is no good, or NULL.
TWEEN__HOT const char *tween__value_fault(unsigned kind, const void *value) {
    const float *q = (const float *)value;
    if (kind == TWEEN__FLOAT ? !tween__is_finite(*q) : !tween__is_finite_value(kind, value)) {
        return "a value is NaN or infinite";
    }
    return kind == TWEEN__QUAT && q[0] == 0 && q[1] == 0 && q[2] == 0 && q[3] == 0
               ? "a quaternion is zero"
               : NULL;
}

TWEEN__HOT void tween__set_value(const tween__node *node, size_t slot, const void *value) {
    tween__copy(tween__slot(node, slot), value, tween__size(node));
    if (node->kind == TWEEN__QUAT) {
        tween__normalise((float *)tween__slot(node, slot));
    }
}

static tween__fault tween__retarget_fault(const tween__node *node, const void *to) {
    if (!tween__has_value(node) || tween__has_course(tween__style(node)) || tween__owner(node)) {
        return tween__fault_of(TWEEN_ERROR_STATE, "", "it has no end value to change");
    }
    if (tween__style(node) == TWEEN__SPRING && tween__has(node, TWEEN__LOOPS | TWEEN__BACKWARD)) {
        return tween__fault_of(TWEEN_ERROR_STATE, "", "the spring loops or plays backward");
    }
    return tween__fault_for(to ? tween__value_fault(node->kind, to) : "to is NULL");
}

// Where a halted spring is and how fast it goes, in its own time, become its new start.
static void tween__relaunch(tween_world *world, tween__node *root, const tween__oscillator *spring,
                            const void *to) {
    float velocity[4] = {0, 0, 0, 0}, speed = root->speed;
    tween__value value;
    tween__set_going(world, root);
    tween__value_at(world, root, &value, root->origin);
    root->speed = 1;
    tween__velocity_at(world, root, velocity, root->origin);
    root->speed = speed;
    root->origin = tween__base(world, root);
    tween__motion_of(root)->as.spring.oscillator = *spring;
    tween__set_value(root, TWEEN__FROM, &value);
    tween__set_value(root, TWEEN__TO, to);
    tween__launch_spring(root, velocity);
    tween__owe_last_update(root);
}

// A tween in its last on_update has given its setter an end value that no longer holds.
static void tween__rewrite_end(tween_world *world, const tween__node *root) {
    if (tween__has_setter(root) && tween__calls_of(root)->updated) {
        tween__write_end(world, root, !tween__runs_back(root));
        tween__owe_setter(world, root);
    }
}

// A yoyo that is resting at its end value has to set out from there.
static void tween__return_from_old_end(tween__node *root) {
    bool resting = (root->flags & (TWEEN__STATE | TWEEN__BACKWARD | TWEEN__DETOUR)) == TWEEN__GAP;
    if (resting && tween__is_yoyo(root) && tween__cycle(root) % 2 == 0) {
        memcpy(tween__slot(root, TWEEN__BEFORE_VALUE), tween__slot(root, TWEEN__TO),
               tween__size(root));
        tween__set(root, TWEEN__DETOUR, true);
        if (tween__counts_afresh(root)) {
            root->floats[0] = tween__loop_kind(root) == TWEEN_YOYO ? 1 : 0;
        }
    }
}

static bool tween__is_heading_for(const tween__node *node, const void *to) {
    return !tween__has(node, TWEEN__READ_TO | TWEEN__ADD_TO) &&
           tween__are_same(tween__slot(node, TWEEN__TO), to, tween__size(node));
}

// An integer that set out afresh from its rounded value on every frame would never move.
static bool tween__is_integer_unmoved(const tween_world *world, const tween__node *root,
                                      const tween__value *before) {
    tween__value now;
    if (!tween__is_integer(root->kind)) {
        return false;
    }
    tween__value_at(world, root, &now, root->origin);
    return tween__are_same(before, &now, tween__size(root));
}

static void tween__retarget(tween_world *world, tween__node *root, const void *to) {
    tween__value value;
    if (tween__state(root) != TWEEN__INSIDE) {
        tween__return_from_old_end(root);
        tween__set_value(root, TWEEN__TO, to);
        tween__set(root, TWEEN__READ_TO | TWEEN__ADD_TO, false);
    } else if (tween__style(root) == TWEEN__SPRING) {
        tween__relaunch(world, root, &tween__motion_of(root)->as.spring.oscillator, to);
    } else {
        tween__value_at(world, root, &value, root->origin);
        tween__set_value(root, TWEEN__TO, to);
        if (!tween__is_integer_unmoved(world, root, &value)) {
            tween__take_detour(world, root, &value, tween__fraction(world, root, root->origin));
        }
        tween__rewrite_end(world, root);
    }
}

void tween_retarget(tween_id tween, const void *to) {
    tween__node *root = tween__find(tween);
    root =
        root ? tween__take_control(tween, "tween_retarget", tween__retarget_fault(root, to)) : NULL;
    if (root && !tween__is_heading_for(root, to)) {
        tween__retarget(tween.world, root, to);
    }
    tween__release_control(tween, root);
}

// == Objects =================================================================
// Commands and questions about a piece of the user's memory.

// Targets alone. That includes a setter whose `user` lies there.
static tween__scan tween__scan_targets(const tween_world *world, const void *object, size_t size) {
    tween__scan scan = tween__scan_memory(world, object, object ? size : 0);
    scan.first_group = 1;
    return scan;
}

// Will the tween that a scan has found write into its memory, if its root plays on?
static bool tween__will_write(const tween_world *world, const tween__scan *scan,
                              const tween__node *node) {
    size_t size = tween__part_size(node);
    unsigned parts = tween__kept_parts(node);
    for (unsigned i = 0; parts >> i && tween__has_address(node); i++) {
        uintptr_t part = (uintptr_t)node->target + i * size;
        parts &= part < scan->high && part + size > scan->low ? ~0U : ~(1U << i);
    }
    return parts && tween__outlook_of(world, node) != TWEEN__NOTHING;
}

bool tween_world_is_animating(const tween_world *world, const void *object, size_t size) {
    tween__scan scan = tween__scan_targets(world = tween__world(world), object, size);
    const tween__node *node;
    while ((node = tween__next_target(world, &scan)) != NULL) {
        if (!tween__has(tween__root_of(world, node), TWEEN__PAUSED) &&
            tween__will_write(world, &scan, node)) {
            return true;
        }
    }
    return false;
}

void tween_world_finish_object(tween_world *world, const void *object, size_t size) {
    tween__scan scan = tween__scan_targets(world = tween__world(world), object, size);
    uint64_t youngest = world->ages;
    const tween__node *node;
    tween__enter(world);
    while ((node = tween__next_target(world, &scan)) != NULL) {
        const tween__node *root = tween__root_of(world, node);
        if (tween__age(root) <= youngest && !tween__has(root, TWEEN__DRIVEN) &&
            tween__will_write(world, &scan, node)) {
            tween__finish(tween__handle(world, root), "tween_finish_object", false);
        }
    }
    tween__leave(world);
}

// Its memory is going, so even a call that it is already owed is called off. free_user is not.
static void tween__silence(tween_world *world, tween__node *node) {
    tween__calls *calls = tween__calls_of(node);
    memset(calls->on, 0, sizeof calls->on);
    tween__forget_user(world, node);
}

// A timeline goes too, if that leaves it nothing to do. A kept one might be played again.
static void tween__drop_with_object(tween_world *world, tween__node *node) {
    tween__node *root = tween__root_of(world, node);
    tween__worth worth = tween__has(root, TWEEN__KEEP) ? TWEEN__ALL_EVER : TWEEN__ALL_AHEAD;
    tween__drop(world, node);
    if (node != root && !tween__is_leaving(root) && !tween__has_anything_left(world, root, worth)) {
        tween__drop_root(world, root);
    }
}

// No callback runs until all that a scan finds has ended, since any of them might reach the rest.
// So this is never refused: too deep in callbacks, it leaves its own to the call around it.
static void tween__cancel_found(tween_world *world, tween__scan scan) {
    uint32_t entry;
    tween__enter(world);
    while ((entry = tween__next_entry(world, &scan)) != 0) {
        tween__node *node = tween__at(world, entry >> 1);
        uint64_t bits = node->bits;
        if (!tween__has(node, TWEEN__DEAD)) {
            tween__drop_with_object(world, node);
        }
        if (entry & 1 && node->bits == bits && tween__has(node, TWEEN__CALLS)) {
            tween__silence(world, node);
        }
    }
    tween__leave(world);
}

void tween_world_cancel_object(tween_world *world, const void *object, size_t size) {
    world = tween__world(world);
    tween__cancel_found(world, tween__scan_memory(world, object, object ? size : 0));
}

void tween_world_cancel_target(tween_world *world, const void *target) {
    world = tween__world(world);
    tween__cancel_found(world, tween__scan_variables(world, target, 1));
}

// Takes the entries that begin in an object out of the index, and returns them as a list.
static uint32_t tween__take_entries(tween_world *world, const void *object, size_t size) {
    tween__scan scan = tween__scan_memory(world, object, size);
    uint32_t entry, first = 0, *last = &first;
    scan.key.part[TWEEN__ADDRESS] = scan.low;
    while ((entry = tween__next_entry(world, &scan)) != 0) {
        tween__remove_entry(world, entry);
        *last = entry;
        last = &tween__entry_links(world, entry)->side[1];
        *last = 0;
    }
    return first;
}

static void tween__move_entry(tween_world *world, uint32_t entry, uintptr_t old, char *now) {
    tween__node *node = tween__at(world, entry >> 1);
    if (entry & 1) {
        tween__calls_of(node)->user = now + ((uintptr_t)tween__calls_of(node)->user - old);
    } else if (tween__has_address(node)) {
        node->target = now + ((uintptr_t)node->target - old);
        tween__note_target(world, node->target, tween__size(node));
        if (tween__rank(node) == TWEEN__RIDING) {
            tween__rider_of(node)->target = (float *)node->target;
        } else if (node->lane) {
            tween__aim_lane(world, node);
        }
    }
}

// For a tween that has moved, and is not in the index yet. Those that were on its variables belong
// to what has been written over, and lose them: if it is writing, or if they are steps of its root.
static void tween__displace(tween_world *world, const tween__node *node) {
    tween__scan scan = tween__scan_target(world, node);
    tween__node *root = tween__root_of(world, node), *other;
    while ((other = tween__next_target(world, &scan)) != NULL) {
        tween__node *its = tween__root_of(world, other);
        if (tween__rank(other) == TWEEN__RIDING) {
            continue;
        }
        if (its == root) {
            tween__timeline_of(root)->tangled = true;
            tween__note_sharing(world, node, other);
        }
        if (its == root || (tween__is_writing(world, node) && !tween__is_shelved(its))) {
            tween__strip_one(world, other, node, tween__kept_parts(node), NULL);
        }
    }
    if (root != node) {
        tween__timeline_of(root)->grew_since = tween__timeline_of(root)->has_lost;
    }
}

static void tween__drop_displaced(tween_world *world, tween__scan scan) {
    const tween__node *node;
    tween__enter(world);
    while ((node = tween__next_target(world, &scan)) != NULL) {
        if (!tween__kept_parts(node) && !tween__is_shelved(tween__root_of(world, node))) {
            tween__survives(world, tween__root_of(world, node));
        }
    }
    tween__leave(world);
}

// The node of an entry that takes variables, or NULL.
static tween__node *tween__taker_in(const tween_world *world, uint32_t entry) {
    tween__node *node = tween__at(world, entry >> 1);
    return entry & 1 || tween__rank(node) == TWEEN__RIDING ? NULL : node;
}

void tween_world_move_object(tween_world *world, const void *old, void *now, size_t size) {
    uint32_t first, entry, next;
    tween__scan scan, ahead;
    bool taken;
    world = tween__world(world);
    if (!size || old == now ||
        tween__refuse(world, "tween_move_object", NULL,
                      tween__fault_if(!old || !now, "old or now is NULL"))) {
        return;
    }
    first = tween__take_entries(world, old, size);
    for (entry = first; entry; entry = tween__entry_links(world, entry)->side[1]) {
        tween__move_entry(world, entry, (uintptr_t)old, (char *)now);
    }
    scan = ahead = tween__scan_targets(world, now, size);
    taken = first && tween__next_target(world, &ahead);
    for (entry = taken ? first : 0; entry; entry = tween__entry_links(world, entry)->side[1]) {
        const tween__node *node = tween__taker_in(world, entry);
        if (node) {
            tween__displace(world, node);
        }
    }
    for (entry = first; entry; entry = next) {
        tween__node *node = tween__taker_in(world, entry);
        next = tween__entry_links(world, entry)->side[1];
        if (node) {
            tween__look_round(world, tween__root_of(world, node), node);
        }
        tween__add_entry(world, entry);
    }
    if (taken) {
        tween__drop_displaced(world, scan);
    }
}

bool tween_is_animating(const void *object, size_t size) {
    return tween_world_is_animating(NULL, object, size);
}

void tween_finish_object(const void *object, size_t size) {
    tween_world_finish_object(NULL, object, size);
}

void tween_cancel_object(const void *object, size_t size) {
    tween_world_cancel_object(NULL, object, size);
}

void tween_cancel_target(const void *target) {
    tween_world_cancel_target(NULL, target);
}

void tween_move_object(const void *old, void *now, size_t size) {
    tween_world_move_object(NULL, old, now, size);
}

// == Queries =================================================================

// A live node, with its root laid out and awake so that times can be read off it; or NULL.
static tween__node *tween__find_in_time(tween_id id) {
    tween__node *node = tween__find(id), *root = node ? tween__root_of(id.world, node) : NULL;
    if (root) {
        tween__lay_out(id.world, root);
        if (tween__has_sleepers(root)) {
            tween__catch_up(id.world, root);
        }
    }
    return node;
}

static bool tween__root_has(tween_id id, uint32_t flags) {
    const tween__node *node = tween__find(id);
    return node && tween__has(tween__root_of(id.world, node), flags);
}

bool tween_equal(tween_id a, tween_id b) {
    return a.world == b.world && a.bits == b.bits;
}

bool tween_is_alive(tween_id tween) {
    return tween__find(tween) != NULL;
}

bool tween_is_paused(tween_id tween) {
    return tween__root_has(tween, TWEEN__PAUSED);
}

bool tween_is_playing(tween_id tween) {
    const tween__node *node = tween__find_in_time(tween);
    return node && !tween__root_has(tween, TWEEN__PAUSED | TWEEN__DONE) &&
           (!tween__has(node, TWEEN__STEP) || tween__is_under_playhead(node));
}

bool tween_is_backward(tween_id tween) {
    bool backward = false;
    const tween__node *node = tween__find_in_time(tween), *parent;
    for (; node && (parent = tween__parent_of(tween.world, node)) != NULL; node = parent) {
        backward ^= tween__runs_back(parent) != tween__has(parent, TWEEN__BACKWARD);
    }
    return node && backward != tween__has(node, TWEEN__BACKWARD);
}

// A step counts its time from the beginning of its delay, as a root does.
static int64_t tween__own_time(const tween_world *world, const tween__node *node) {
    const tween__node *parent = tween__parent_of(world, node);
    int64_t instant = tween__instant(world, tween__root_of(world, node)),
            total = tween__total(node);
    int64_t time = tween__signed(instant, tween__has(node, TWEEN__BACKWARD));
    if (parent && tween__state(parent) == TWEEN__INSIDE) {
        time = tween__position(world, parent, instant) - node->origin + (total - tween__span(node));
    } else if (parent) {
        time = 0;
    }
    return tween__state(node) == TWEEN__AFTER ? total
                                              : tween__earlier(tween__later(time, 0), total);
}

float tween_time(tween_id tween) {
    const tween__node *node = tween__find_in_time(tween);
    return node ? tween__seconds(tween__own_time(tween.world, node)) : 0;
}

float tween_duration(tween_id tween) {
    const tween__node *node = tween__find_in_time(tween);
    return node ? tween__seconds(tween__total(node)) : 0;
}

float tween_start_time(tween_id step) {
    int64_t time = 0;
    for (const tween__node *node = tween__find_in_time(step); node;
         node = tween__parent_of(step.world, node)) {
        time += tween__has(node, TWEEN__STEP) ? node->origin : tween__ticks(node->delay);
    }
    return tween__seconds(time);
}

int64_t tween_cycle(tween_id tween) {
    const tween__node *node = tween__find_in_time(tween);
    return node && tween__has(node, TWEEN__LOOPS)
               ? tween__loop_of(node)->forgotten + tween__cycle(node)
               : 0;
}

float tween_progress(tween_id tween) {
    const tween__node *node = tween__find_in_time(tween);
    bool odd = node && tween__cycle(node) & 1;
    float progress;
    if (!node || tween__state(node) == TWEEN__BEFORE) {
        return 0;
    }
    progress = odd && tween__loop_kind(node) == TWEEN_YOYO ? 0 : 1;
    if (tween__state(node) == TWEEN__INSIDE) {
        int64_t instant = tween__instant(tween.world, tween__root_of(tween.world, node));
        progress = tween__eased(tween.world, node, tween__fraction(tween.world, node, instant));
    }
    return tween__swaps_ends(node, tween__cycle(node)) ? 1 - progress : progress;
}

float tween_speed(tween_id tween) {
    const tween__node *node = tween__find(tween);
    return node ? tween__root_of(tween.world, node)->speed : 0;
}

void *tween_user(tween_id tween) {
    const tween__node *node = tween__find(tween);
    return node && tween__has(node, TWEEN__CALLS) ? tween__calls_of(node)->user : NULL;
}

int tween_world_count(const tween_world *world) {
    return tween__world(world)->roots - tween__world(world)->internal_roots;
}

int tween_count(void) {
    return tween_world_count(NULL);
}

float tween_world_idle_time(const tween_world *of) {
    tween_world *world = tween__world(of);
    int64_t due;
    if (world->lanes || world->user_watchers || world->occupied[TWEEN__LEVELS]) {
        return 0;
    }
    due = tween__first_due(world);
    // An owner's timer that never ends is nothing to wake up for.
    return tween__seconds(due > TWEEN__FOREVER / 2 ? TWEEN__FOREVER
                                                   : tween__later(due - world->now, 0));
}

float tween_idle_time(void) {
    return tween_world_idle_time(NULL);
}

static tween_info tween__describe(tween_world *world, const tween__node *node) {
    static const char *const styles[] = {"tween", "spring", "keys", "path", "shake", "punch"};
    static const char *const others[] = {"wait", "sequence", "group"};
    tween_info info;
    info.tween = tween__handle(world, node);
    info.parent = tween__handle(world, tween__parent_of(world, node));
    info.depth = (int)tween__depth(node);
    info.kind =
        tween__has_value(node) ? styles[tween__style(node)] : others[node->kind - TWEEN__WAIT];
    info.name = tween__name_of(node);
    info.target = tween__has_address(node) ? node->target : NULL;
    info.size = info.target ? tween__size(node) : 0;
    info.cycle_duration = tween__seconds(
        tween__has(node, TWEEN__LOOPS) ? tween__loop_of(node)->period : tween__length(node));
    return info;
}

// A step that the visitor cancels keeps its links, but one that goes with its parent does not.
static bool tween__is_linked(const tween__node *node, uint64_t bits) {
    return node->bits == bits && (!tween__has(node, TWEEN__DEAD) ||
                                  (tween__has(node, TWEEN__STEP) && tween__step_of(node)->parent));
}

static void tween__visit_root(tween_world *world, tween__node *node, tween_visitor *visitor,
                              void *user) {
    uint64_t youngest = world->ages;
    tween__lay_out(world, node);
    for (; node; node = tween__next_in_root(world, node)) {
        tween_info info = tween__describe(world, node);
        if (!tween__has(node, TWEEN__DEAD) && tween__age(node) <= youngest) {
            visitor(&info, user);
            if (!tween__is_linked(node, info.tween.bits)) {
                return;
            }
        }
    }
}

void tween_world_visit(tween_world *world, tween_visitor *visitor, void *user) {
    uint64_t youngest = (world = tween__world(world))->ages;
    if (tween__refuse(world, "tween_visit", NULL,
                      visitor ? tween__depth_fault(world) : tween__fault_for("visitor is NULL"))) {
        return;
    }
    tween__enter(world);
    world->depth++;
    for (tween__node *root = tween__next_root(world, NULL); root;
         root = tween__next_root(world, root)) {
        if (tween__age(root) <= youngest && !tween__is_internal(root)) {
            tween__visit_root(world, root, visitor, user);
        }
    }
    world->depth--;
    tween__leave(world);
}

void tween_visit(tween_visitor *visitor, void *user) {
    tween_world_visit(NULL, visitor, user);
}

// == Requests ================================================================
// Every constructor fills in a request, which is checked as a whole before anything changes.

typedef struct tween__request {
    const char *call;
    unsigned kind;
    void *target;
    const void *from, *to;       // NULL stands for the target's value
    const tween__motion *motion; // NULL if it needs none
    float duration;              // with `timed`, in place of the options'
    bool timed, relative, additive, if_changed;
    tween__fault fault; // that the constructor has already found

    // Worked out from all that and the options:
    tween_world *world;
    tween__node *parent;
    uint32_t flags;
    unsigned ease;
    size_t size;
    tween__growth growth;
} tween__request;

TWEEN__HOT tween__request tween__ask(const char *call, unsigned kind, void *target,
                                     const void *from, const void *to) {
    tween__request request;
    request.call = call;
    request.kind = kind;
    request.target = target;
    request.from = from;
    request.to = to;
    request.motion = NULL;
    request.duration = 0;
    request.timed = request.relative = request.additive = request.if_changed = false;
    request.fault = tween__fault_for(NULL);
    return request;
}

TWEEN__HOT unsigned tween__style_asked(const tween__request *request) {
    return request->motion ? request->motion->style : (unsigned)TWEEN__MIX;
}

TWEEN__HOT bool tween__is_owned(const tween__request *request) {
    return request->motion && request->motion->owner;
}

// -- Checking ----------------------------------------------------------------

#define TWEEN__CHECK(expression)           \
    do {                                   \
        tween__fault found = (expression); \
        if (found.error) {                 \
            return found;                  \
        }                                  \
    } while (0)
#define TWEEN__REFUSE_IF(wrong, cause) TWEEN__CHECK(tween__fault_if(wrong, cause))

// Most calls give none of the options that tween__check_options has to look at, but for a delay.
TWEEN__HOT bool tween__is_simple(const tween_opts *opts) {
    uint32_t numbers = tween__bits(opts->loop_delay) | tween__bits(opts->stagger) |
                       TWEEN__ENUM(opts->loop) | TWEEN__ENUM(opts->color_space) |
                       (uint32_t)(opts->count | opts->curve.kind);
    bool modes = opts->relative | opts->per_second | opts->if_changed | opts->additive;
    return !(numbers | modes) && !opts->set_float &&
           tween__bits(opts->delay) <= tween__bits(TWEEN__MAX_SECONDS);
}

// The options that change what the values or the duration mean.
static tween__fault tween__check_modes(const tween__request *request, const tween_opts *opts) {
    unsigned kind = request->kind, style = tween__style_asked(request);
    bool measurable = kind < TWEEN__CUSTOM && kind != TWEEN__MAT4;
    bool fixed_course = tween__has_course(style) && !tween__is_vector(kind);
    bool has_distance = measurable && (style == TWEEN__MIX || style == TWEEN__PATH);
    bool additive = opts->additive || request->additive;
    bool has_goal = request->to && !tween__has_course(style) && !additive && !opts->relative &&
                    !request->relative;
    TWEEN__REFUSE_IF(opts->relative && (!measurable || fixed_course),
                     "relative has no meaning for this type");
    TWEEN__REFUSE_IF(opts->per_second && !has_distance,
                     "per_second has no meaning for this kind of tween");
    TWEEN__REFUSE_IF(opts->per_second && !(opts->duration > 0),
                     "with per_second, duration is a speed and must be above 0");
    TWEEN__REFUSE_IF(additive && (!tween__is_vector(kind) || !request->target),
                     "additive needs a target of 1 to 4 floats that is not NULL");
    TWEEN__REFUSE_IF(opts->if_changed && (!has_goal || opts->parent.bits),
                     "if_changed is for a lone tween to a given value");
    return tween__fault_if(opts->loop == TWEEN_INCREMENT && fixed_course,
                           "keys of this type cannot increment");
}

static tween__fault tween__check_options(const tween__request *request, const tween_opts *opts) {
    unsigned kind = request->kind;
    TWEEN__CHECK(tween__time_fault("delay", opts->delay, true));
    TWEEN__CHECK(tween__time_fault("loop_delay", opts->loop_delay, false));
    TWEEN__CHECK(tween__time_fault("stagger", opts->stagger, false));
    TWEEN__REFUSE_IF(opts->count < 0, "count is negative");
    TWEEN__REFUSE_IF(TWEEN__ENUM(opts->loop) > TWEEN_INCREMENT, "loop is unknown");
    TWEEN__REFUSE_IF(TWEEN__ENUM(opts->color_space) > TWEEN_HSL, "color_space is unknown");
    TWEEN__CHECK(tween__fault_for(opts->curve.kind ? tween__curve_fault(&opts->curve) : NULL));
    TWEEN__REFUSE_IF(opts->stagger > 0 && kind != TWEEN__GROUP, "stagger is for groups");
    TWEEN__REFUSE_IF(opts->set_float && tween__kind_floats(kind) != 1,
                     "set_float is for one float: use set");
    return tween__check_modes(request, opts);
}

TWEEN__HOT tween__fault tween__check_values(const tween__request *request, const tween_opts *opts) {
    if (request->kind >= TWEEN__SEQUENCE) {
        TWEEN__REFUSE_IF(opts->ease || opts->curve.kind, "a timeline takes no ease or curve");
        TWEEN__REFUSE_IF(opts->duration != 0, "a timeline takes its duration from its steps");
        TWEEN__REFUSE_IF(opts->loop > TWEEN_YOYO, "a timeline can only restart or yoyo");
    }
    if (request->kind >= TWEEN__WAIT) {
        return tween__fault_if(opts->set, "there is no value to set");
    }
    TWEEN__REFUSE_IF(!request->from && !request->to, "from and to are both NULL");
    if (!request->target) {
        TWEEN__REFUSE_IF(!opts->set && !opts->set_float, "target is NULL");
        TWEEN__REFUSE_IF(!request->from || !request->to || opts->relative,
                         "target is NULL, so a setter needs both ends given");
    }
    TWEEN__REFUSE_IF(request->size > TWEEN_MAX_VALUE, "the value is larger than TWEEN_MAX_VALUE");
    TWEEN__CHECK(
        tween__fault_for(request->from ? tween__value_fault(request->kind, request->from) : NULL));
    return tween__fault_for(request->to ? tween__value_fault(request->kind, request->to) : NULL);
}

// A first estimate for a lone tween, which measures again when it starts.
static float tween__time_needed(const tween__request *request, const tween_opts *opts) {
    const void *from = request->from, *to = request->to;
    tween__value sums[2];
    if (tween__style_asked(request) == TWEEN__PATH) {
        return tween__duration_at(opts->duration,
                                  (double)tween_path_length(request->motion->as.path));
    }
    if (request->additive) {
        memset(sums, 0, sizeof sums);
        return tween__duration_at(
            opts->duration, tween__distance(request->kind, from ? from : sums, to ? to : sums));
    }
    if (request->relative && from) {
        tween__add_values(request->kind, &sums[0], request->target, from);
        from = &sums[0];
    }
    if (request->relative && to) {
        tween__add_values(request->kind, &sums[1], request->target, to);
        to = &sums[1];
    }
    return tween__duration_at(
        opts->duration,
        tween__distance(request->kind, from ? from : request->target, to ? to : request->target));
}

// Cycles, or 0 for endless ones.
TWEEN__HOT int tween__count_asked(const tween_opts *opts) {
    return opts->count ? opts->count : opts->loop == TWEEN_ONCE;
}

// Turns a speed into a duration.
static tween__fault tween__check_speed(tween__request *request, const tween_opts *opts) {
    bool knows_way = request->from || request->relative || request->additive;
    TWEEN__REFUSE_IF(request->parent && !knows_way,
                     "per_second needs a lone tween or a given start value");
    request->duration = tween__time_needed(request, opts);
    if (!request->parent && !request->additive && tween__style_asked(request) == TWEEN__MIX) {
        request->flags |= TWEEN__PER_SECOND;
    }
    return tween__limit_if(request->duration >= TWEEN__MAX_SECONDS,
                           "at that speed it would last beyond 1e8 seconds");
}

static tween__fault tween__check_length(tween__request *request, const tween_opts *opts) {
    int64_t length = tween__ticks(request->duration), gap = tween__ticks(opts->loop_delay);
    bool is_final = request->kind < TWEEN__SEQUENCE && !(request->flags & TWEEN__PER_SECOND);
    TWEEN__REFUSE_IF(is_final && !tween__count_asked(opts) && length + gap == 0,
                     "an endless loop has no length");
    request->growth.span = tween__span_for(length, gap, tween__count_asked(opts));
    return tween__limit_if(tween__is_too_long(request->growth.span),
                           "all its cycles last beyond 1e8 seconds");
}

// Only a root sequence that does not loop takes steps once it has started.
static bool tween__is_queue(const tween__node *node) {
    return node->kind == TWEEN__SEQUENCE && !tween__has(node, TWEEN__STEP | TWEEN__LOOPS);
}

// Nothing added to a queue starts behind the playhead, which counts only as far as the queue's end.
TWEEN__HOT int64_t tween__first_free_place(const tween_world *world, const tween__node *queue) {
    int64_t length = tween__timeline_of(queue)->length;
    int64_t end = tween__finite_part(length) + (length >= TWEEN__FOREVER ? TWEEN__FOREVER / 2 : 0);
    return tween__earlier(tween__playhead(world, queue) - tween__ticks(queue->delay), end);
}

static tween_error tween__find_place(tween__request *request, const tween_opts *opts) {
    tween__node *parent = request->parent;
    tween__growth *growth = &request->growth;
    growth->place = tween__next_place(parent, opts->delay, opts->with_previous);
    if (tween__has(parent, TWEEN__STARTED)) {
        growth->place =
            tween__later(growth->place, tween__first_free_place(request->world, parent));
    }
    growth->old_span = 0;
    growth->shifts = false;
    return growth->place >= TWEEN__FOREVER / 2
               ? TWEEN_ERROR_LIMIT
               : tween__grow_upward(request->world, parent, *growth, false);
}

static tween__fault tween__check_parent(tween__request *request, const tween_opts *opts) {
    tween__node *parent = request->parent;
    tween_error error;
    TWEEN__REFUSE_IF(!tween__is_timeline(parent), "parent is not a sequence or a group");
    TWEEN__REFUSE_IF(opts->paused || opts->keep || opts->protect,
                     "paused, keep and protect are for roots");
    if (tween__has(parent, TWEEN__STARTED) && !tween__is_queue(parent)) {
        return tween__fault_of(TWEEN_ERROR_STATE, "", "parent has already started");
    }
    if (request->kind >= TWEEN__SEQUENCE && tween__depth(parent) + 1 >= TWEEN__MAX_DEPTH) {
        return tween__fault_of(TWEEN_ERROR_LIMIT, "", "timelines nest more than 32 deep");
    }
    error = TWEEN_ERROR_STATE;
    if (parent->kind == TWEEN__GROUP || opts->with_previous ||
        tween__timeline_of(parent)->bound < TWEEN__FOREVER) {
        error = tween__find_place(request, opts);
        if (error == TWEEN_ERROR_LIMIT) { // which may have been only by a bound
            tween__lay_out(request->world, tween__root_of(request->world, parent));
            error = tween__find_place(request, opts);
        }
    }
    return tween__fault_of(error, "",
                           error == TWEEN_ERROR_LIMIT ? "its timeline would last beyond 1e8 seconds"
                                                      : "a step would come after an endless one");
}

TWEEN__HOT tween__fault tween__check_world(const tween__request *request) {
    tween_world *world = request->world;
    if (world->closing) {
        return tween__fault_of(TWEEN_ERROR_STATE, "", "the world is being destroyed");
    }
    if (world->depth &&
        (!request->parent || tween__has(tween__root_of(world, request->parent), TWEEN__STARTED))) {
        tween__charge(world);
        return tween__runaway_fault(world);
    }
    return tween__depth_fault(world);
}

// As a speed it need only be finite.
TWEEN__HOT tween__fault tween__duration_fault(const tween_opts *opts) {
    bool fast = opts->per_second && opts->duration > 1 && tween__is_finite(opts->duration);
    return tween__time_fault("duration", fast ? 1 : opts->duration, true);
}

TWEEN__HOT tween__fault tween__check(tween__request *request, const tween_opts *opts, bool simple,
                                     bool is_step) {
    TWEEN__CHECK(request->fault);
    if (opts->parent.bits && !request->parent) {
        return tween__fault_of(TWEEN_ERROR_STATE, "", "parent has ended");
    }
    TWEEN__CHECK(tween__duration_fault(opts));
    TWEEN__REFUSE_IF(TWEEN__ENUM(opts->ease) >= TWEEN_EASE_COUNT, "ease is unknown");
    if (!simple) {
        TWEEN__CHECK(tween__check_options(request, opts));
        request->additive |= opts->additive;
        request->relative = (request->relative || opts->relative) && !request->additive;
        request->if_changed |= opts->if_changed;
    }
    TWEEN__CHECK(tween__check_values(request, opts));
    if (!request->timed) {
        request->duration = opts->duration > 0 ? opts->duration : 0;
    }
    if (!simple && opts->per_second) {
        TWEEN__CHECK(tween__check_speed(request, opts));
    }
    if (!simple || is_step) {
        TWEEN__CHECK(tween__check_length(request, opts));
    }
    if (is_step) {
        TWEEN__CHECK(tween__check_parent(request, opts));
    }
    return tween__check_world(request);
}

// == Making ==================================================================
// A request that has passed gets all its memory, and only then becomes a node.

// -- Finding memory ----------------------------------------------------------

TWEEN__HOT bool tween__wants_calls(const tween_opts *opts) {
    uintptr_t callbacks = (uintptr_t)opts->on_start | (uintptr_t)opts->on_update |
                          (uintptr_t)opts->on_loop | (uintptr_t)opts->on_complete |
                          (uintptr_t)opts->on_cancel;
    return callbacks | (uintptr_t)opts->set_float | (uintptr_t)opts->set |
           (uintptr_t)opts->free_user | (uintptr_t)opts->user | (uintptr_t)opts->name;
}

// Decides on its records, and returns the size of those after the node.
TWEEN__HOT size_t tween__choose_records(tween__request *request, const tween_opts *opts,
                                        bool simple, bool calls) {
    unsigned kind = request->kind;
    bool timeline = kind >= TWEEN__SEQUENCE;
    request->ease = opts->ease;
    if (!simple && opts->curve.kind) {
        request->ease = opts->curve.kind == TWEEN__EASE_CURVE
                            ? (unsigned)opts->curve.p[0]
                            : tween__find_table(request->world, &opts->curve);
    }
    request->flags |= (request->parent ? TWEEN__STEP : 0) |
                      (!simple && tween__count_asked(opts) != 1 ? TWEEN__LOOPS : 0);
    request->flags |= timeline || calls || tween__is_owned(request) ? TWEEN__CALLS : 0;
    if (request->motion || (!simple && request->ease == TWEEN__OWN_CURVE) || request->additive ||
        kind == TWEEN__MAT4 || (kind < TWEEN__WAIT && !request->target)) {
        size_t tail = request->additive     ? sizeof(tween__rider)
                      : kind == TWEEN__MAT4 ? sizeof(tween__mat4_form)
                                            : 0;
        request->flags |= TWEEN__MOTION;
        return sizeof(tween__motion) + 16 + 4 * TWEEN__ALIGN(request->size) + tail;
    }
    return timeline ? sizeof(tween__timeline) : kind == TWEEN__FLOAT ? 0 : 3 * request->size;
}

TWEEN__COLD bool tween__provide(tween_world *world, unsigned form, unsigned bank, uint32_t lanes,
                                uint32_t calls) {
    return (!lanes || tween__provide_lanes(world, form, bank, lanes)) &&
           (tween__index_has_room(world, lanes + calls) ||
            tween__grow_index(world, tween__entries_with(world, lanes + calls))) &&
           (!calls || tween__grow(world, &world->families, &world->family_capacity,
                                  world->families_reserved + calls + 1, sizeof(tween__family)));
}

// Sets aside what so many tweens with lanes, and with calls, need besides their slots.
TWEEN__HOT bool tween__reserve(tween_world *world, unsigned form, unsigned bank, uint32_t lanes,
                               uint32_t calls) {
    const tween__block_pool *pool = &world->block_pools[form];
    bool has_room =
        (!lanes || (pool->reserved + lanes <= pool->room && pool->wanted >> bank & 1)) &&
        tween__index_has_room(world, lanes + calls) &&
        (!calls || world->families_reserved + calls < world->family_capacity);
    if (TWEEN__RARELY(!has_room) && !tween__provide(world, form, bank, lanes, calls)) {
        return false;
    }
    world->block_pools[form].reserved += lanes;
    world->families_reserved += calls;
    return true;
}

// Makes sure that owners can have `count` more float tweens at once with no allocation, or with a
// negative count lets them be used by other owners. A fixed world has only its capacity.
static bool tween__promise(tween_world *world, int count) {
    const unsigned layout =
        tween__pool_for(TWEEN__CALLS | TWEEN__LOOPS, sizeof(tween__motion) + 80);
    tween__node_pool *pool = &world->node_pools[TWEEN__OWNED_POOL];
    tween__open_world(world);
    count = count < 0 && (uint32_t)-count > world->promised ? -(int)world->promised : count;
    while (!world->fixed && world->owned_ready < world->promised + (uint32_t)count) {
        uint32_t spare = pool->owned - world->owned_ready;
        if (!spare ? !tween__grow_pool(world, TWEEN__OWNED_POOL, layout)
                   : !tween__reserve(world, TWEEN__LINE_FORM, TWEEN_LINEAR, spare, spare)) {
            return false;
        }
        world->owned_ready += spare;
    }
    world->promised += (uint32_t)count;
    return true;
}

// An owner that needs more than it was promised is promised more.
TWEEN__HOT bool tween__provide_owned(tween_world *world) {
    const tween__node_pool *pool = &world->node_pools[TWEEN__OWNED_POOL];
    bool ready = pool->free && world->owned_ready == pool->owned;
    return ready || tween__promise(world, (int)(pool->owned + !pool->free - world->promised));
}

static void tween__forget_finished(tween_world *world, const tween__node *queue, int64_t playhead) {
    const tween__node *step;
    while ((step = tween__first_step(world, queue, false)) != NULL &&
           tween__state(step) == TWEEN__AFTER && !tween__has(queue, TWEEN__BACKWARD)) {
        tween__drop_first_step(world, queue, queue, TWEEN__NOTHING);
        step = tween__first_step(world, queue, false);
        tween__timeline_of(queue)->floor = step ? tween__earlier(step->origin, playhead) : playhead;
    }
}

// A queue forgets its finished steps as it takes more, so that it does not grow.
static void tween__make_room_in_queue(const tween__request *request) {
    const tween__node *queue = request->parent;
    if (tween__has(queue, TWEEN__STARTED)) {
        int64_t playhead = tween__instant(request->world, queue) - tween__ticks(queue->delay);
        tween__forget_finished(request->world, queue,
                               tween__earlier(tween__later(playhead, 0), request->growth.place));
    }
}

// The pool that has a slot for it, with all else set aside; or -1.
TWEEN__HOT int tween__find_memory(const tween__request *request, size_t payload, bool simple) {
    tween_world *world = request->world;
    unsigned pool = tween__pool_for(request->flags, payload);
    if (world->fixed) {
        if (!simple && !world->node_pools[0].free && request->parent) {
            tween__make_room_in_queue(request);
        }
        return world->node_pools[0].free ? 0 : -1;
    }
    if (tween__is_owned(request)) {
        return tween__provide_owned(world) ? (int)TWEEN__OWNED_POOL : -1;
    }
    if ((TWEEN__RARELY(!world->node_pools[pool].free) && !tween__grow_pool(world, pool, pool)) ||
        (request->additive && !tween__grow(world, &world->riders, &world->rider_capacity,
                                           world->riders_reserved + 1, sizeof(void *)))) {
        return -1;
    }
    return tween__reserve(world, tween__form_for(request->kind, tween__style_asked(request)),
                          tween__bank_for(request->ease), request->kind < TWEEN__WAIT,
                          (request->flags & TWEEN__CALLS) != 0)
               ? (int)pool
               : -1;
}

// -- Filling in --------------------------------------------------------------

TWEEN__HOT void tween__fill_calls(const tween_world *world, const tween__node *node,
                                  const tween_opts *opts) {
    tween__calls *calls = tween__calls_of(node);
    calls->on[TWEEN__ON_START] = opts->on_start;
    calls->on[TWEEN__ON_UPDATE] = opts->on_update;
    calls->on[TWEEN__ON_LOOP] = opts->on_loop;
    calls->on[TWEEN__ON_COMPLETE] = opts->on_complete;
    calls->on[TWEEN__ON_CANCEL] = opts->on_cancel;
    calls->set_float = opts->set_float;
    calls->set = opts->set;
    calls->free_user = opts->free_user;
    calls->user = opts->user;
    calls->closure = opts->closure;
    calls->name = opts->name;
    calls->holds = calls->family = 0;
    calls->born = calls->watched = world->stamp - 1;
    calls->watching = calls->setter_owed = calls->updated = calls->late = false;
}

static void tween__fill_motion(tween__node *node, const tween__request *request,
                               const tween_opts *opts, size_t payload) {
    tween__motion *motion = (tween__motion *)memset(tween__motion_of(node), 0, payload);
    if (request->motion) {
        *motion = *request->motion;
    }
    motion->curve = opts->curve;
    motion->offset = request->relative || opts->loop == TWEEN_INCREMENT;
    if (tween__has_value(node) && !request->target) {
        node->target = tween__slot(node, TWEEN__SETTER_VALUE);
    }
}

// An additive tween's missing end is the zero that its slot holds.
TWEEN__HOT void tween__fill_values(tween_world *world, tween__node *node,
                                   const tween__request *request) {
    uint32_t offsets = request->relative ? TWEEN__ADD_FROM | TWEEN__ADD_TO : 0;
    uint32_t missing = (request->from ? 0 : TWEEN__READ_FROM) | (request->to ? 0 : TWEEN__READ_TO);
    bool is_small =
        TWEEN__FAVOUR(request->kind == TWEEN__FLOAT && !(request->flags & TWEEN__MOTION));
    TWEEN__UNROLL
    for (size_t slot = TWEEN__FROM; slot <= TWEEN__TO; slot++) {
        const void *value = slot == TWEEN__FROM ? request->from : request->to;
        if (value && is_small) {
            memcpy(&node->floats[slot], value, sizeof(float));
        } else if (value) {
            tween__set_value(node, slot, value);
        }
    }
    node->flags |= request->additive
                       ? (uint32_t)TWEEN__RIDING << TWEEN__RANK_SHIFT
                       : missing | offsets | (uint32_t)TWEEN__REGULAR << TWEEN__RANK_SHIFT;
    world->riders_reserved += request->additive;
    tween__note_target(world, request->target, request->size);
}

// May its edges take the short cuts? Those count on a lane, which takes a length.
TWEEN__HOT bool tween__is_plain(const tween__request *request, const tween_opts *opts) {
    if (request->kind != TWEEN__FLOAT ||
        request->flags & (TWEEN__LOOPS | TWEEN__MOTION | TWEEN__PER_SECOND) ||
        !(request->duration >= 1e-9f)) {
        return false;
    }
    return !(request->flags & TWEEN__CALLS && (request->parent || opts->on_start ||
                                               opts->on_update || opts->set || opts->set_float));
}

TWEEN__HOT tween__node *tween__fill(const tween__request *request, const tween_opts *opts,
                                    unsigned pool, size_t payload, bool simple) {
    tween_world *world = request->world;
    tween__node *node = tween__take_node(world, pool, request->flags);
    tween__make_youngest(world, node);
    node->kind = (uint8_t)request->kind;
    node->ease = (uint8_t)request->ease;
    node->target = request->target;
    node->duration = request->duration;
    node->delay = opts->delay;
    node->speed = 1;
    node->floats[2] = opts->duration; // the speed, if it is per second
    node->plain = tween__is_plain(request, opts);
    tween__count_user(world, simple ? 0 : request->ease, 1);
    if (request->flags & TWEEN__CALLS) {
        tween__fill_calls(world, node, opts);
    }
    if (!simple && request->flags & TWEEN__MOTION) {
        tween__fill_motion(node, request, opts, payload);
    }
    if (request->kind < TWEEN__WAIT) {
        tween__fill_values(world, node, request);
    } else {
        tween__note_rank(node, TWEEN__REGULAR);
    }
    if (request->kind >= TWEEN__SEQUENCE) {
        tween__timeline *timeline =
            (tween__timeline *)memset(tween__timeline_of(node), 0, sizeof *timeline);
        timeline->stagger = opts->stagger;
        timeline->owner = tween__owner_key(node);
        timeline->in_order = true;
    }
    if (request->flags & TWEEN__LOOPS) {
        tween__loop_of(node)->kind = opts->loop == TWEEN_ONCE ? TWEEN_RESTART : opts->loop;
        tween__loop_of(node)->count = opts->count;
        tween__loop_of(node)->gap = opts->loop_delay;
        tween__measure(node);
    }
    return node;
}

// -- Joining -----------------------------------------------------------------

TWEEN__COLD tween__company tween__find_company(tween_world *world, tween__node *root,
                                               tween__node *node) {
    tween__company company = tween__look_round(world, root, node);
    if (tween__has(node, TWEEN__CONTESTED) && !tween__has(node, TWEEN__PROTECT)) {
        tween__note_rank(node, TWEEN__PARKED);
    }
    return company;
}

// Files a tween in the index, and writes its start value if that is given and nothing is in the
// way.
TWEEN__HOT tween__company tween__introduce(const tween__request *request, tween__node *root,
                                           tween__node *node) {
    tween_world *world = request->world;
    tween__company company = {false, false};
    uint32_t *bucket;
    if (request->kind >= TWEEN__WAIT) {
        return company;
    }
    bucket = request->target ? tween__bucket(world, (uintptr_t)request->target)
                             : tween__user_bucket(world, node);
    if (!request->additive &&
        TWEEN__RARELY(!request->target ||
                      tween__glance_at(world, request->target, request->size, NULL).count)) {
        company = tween__find_company(world, root, node);
    }
    tween__add_to_bucket(world, bucket, tween__target_entry(node), &node->entry);
    if (request->from && tween__style_asked(request) == TWEEN__MIX && !request->additive &&
        !company.in_root) {
        tween__write_ahead(world, root, node);
    }
    return company;
}

TWEEN__HOT void tween__join_world(const tween__request *request, tween__node *root,
                                  const tween_opts *opts) {
    tween_world *world = request->world;
    if (TWEEN__RARELY(opts->paused | opts->keep | opts->protect)) {
        root->flags |= (opts->paused ? TWEEN__PAUSED : 0) | (opts->keep ? TWEEN__KEEP : 0) |
                       (opts->protect ? TWEEN__PROTECT : 0);
    }
    if (TWEEN__RARELY(opts->delay < 0)) {
        root->origin = tween__ticks(-opts->delay);
        root->delay = 0;
    }
    world->roots++;
    world->internal_roots += request->motion && request->motion->internal;
    tween__introduce(request, root, root);
    if (request->flags & TWEEN__CALLS) {
        tween__adopt(world, root);
    }
    if (!opts->paused) { // which is all that tween__proceed would come to
        root->flags |= TWEEN__MOVING | TWEEN__STARTS;
        root->origin -= world->now;
        if (opts->delay > 0) {
            tween__add_timer_slowly(world, root, world->now + tween__ticks(opts->delay));
        } else {
            tween__add_newest_timer(world, root);
        }
    }
}

static void tween__link_step(const tween_world *world, const tween__node *parent, tween__node *node,
                             bool with_previous) {
    tween__timeline *timeline = tween__timeline_of(parent);
    tween__step *step = tween__step_of(node);
    const tween__node *last = tween__first_step(world, parent, true);
    bool loud = tween__will_call(node, TWEEN__ON_START) || tween__will_call(node, TWEEN__ON_LOOP) ||
                tween__will_call(node, TWEEN__ON_COMPLETE);
    step->root = tween__ref_of(tween__root_of(world, parent));
    step->owner = tween__has(parent, TWEEN__STEP) ? tween__step_of(parent)->owner : timeline->owner;
    step->parent = tween__ref_of(parent);
    step->depth = (uint8_t)(tween__depth(parent) + 1);
    step->with_previous = with_previous && parent->kind == TWEEN__SEQUENCE;
    step->behind =
        last && parent->kind == TWEEN__SEQUENCE && (!with_previous || tween__step_of(last)->behind);
    step->sibling[0] = timeline->end[1];
    timeline->end[1] = tween__ref_of(node);
    *(last ? &tween__step_of(last)->sibling[1] : &timeline->end[0]) = timeline->end[1];
    timeline->added++;
    tween__timeline_of(tween__at(world, step->root))->watched |=
        tween__can_call(node) && tween__watches(node);
    for (; parent && (loud || tween__loops_endlessly(node));
         parent = tween__parent_of(world, parent)) {
        tween__timeline_of(parent)->loud |= loud;
        tween__timeline_of(parent)->has_endless |= tween__loops_endlessly(node);
    }
}

// Lets the queues of a root that has started know of a new step. A queue that has completed, or
// has lost all that it had, plays on.
static void tween__admit_step(tween_world *world, tween__node *root, tween__node *node,
                              bool disturbed) {
    tween__timeline *timeline = tween__timeline_of(root);
    if (disturbed || timeline->shifted || timeline->beaten || tween__state(root) == TWEEN__AFTER) {
        tween__halt(world, root);
        if (timeline->beaten) {
            tween__set(root, TWEEN__PAUSED, false);
            timeline->beaten = false;
        }
        tween__lay_out(world, root);
        if (tween__state(root) == TWEEN__AFTER) {
            tween__set(root, TWEEN__DONE, false);
            tween__set_state(root, TWEEN__INSIDE);
        }
        tween__plan(world, root);
        tween__proceed(world, root);
    } else if (tween__parent_of(world, node) == root &&
               (root->flags & (TWEEN__STATE | TWEEN__BACKWARD)) == TWEEN__INSIDE &&
               !(timeline->in_order && timeline->queue)) {
        tween__face(root, node, false);
        tween__enqueue(world, root, node);
        tween__requeue(world, root, root);
    }
    tween__calls_of(root)->updated = false;
    tween__adopt(world, root);
}

static void tween__join_parent(const tween__request *request, tween__node *node,
                               const tween_opts *opts) {
    tween_world *world = request->world;
    tween__node *parent = request->parent, *root = tween__root_of(world, parent);
    bool was_in_order = tween__timeline_of(parent)->in_order, disturbed;
    tween__company company;
    tween__make_room_in_queue(request);
    node->origin = request->growth.place;
    tween__link_step(world, parent, node, opts->with_previous);
    tween__count_in(parent, node);
    tween__grow_upward(world, parent, request->growth, true);
    tween__timeline_of(root)->grew_since = tween__timeline_of(root)->has_lost;
    if (request->additive) { // so that its cycles are played, and offsets are left in order
        tween__set(root, TWEEN__CONTESTED, true);
    }
    company = tween__introduce(request, root, node);
    disturbed = company.layered || (company.in_root && tween__timeline_of(root)->tangled) ||
                (parent == root && was_in_order != tween__timeline_of(parent)->in_order);
    if (tween__has(root, TWEEN__STARTED)) {
        tween__admit_step(world, root, node, disturbed);
    }
}

// -- Only if changed ---------------------------------------------------------

TWEEN__HOT bool tween__is_writer(const tween_world *world, const tween__scan *scan,
                                 const tween__node *node) {
    return tween__rank(node) != TWEEN__RIDING && !tween__is_shelved(tween__root_of(world, node)) &&
           tween__will_write(world, scan, node);
}

// The youngest tween that has yet to write the target, or NULL.
static tween__node *tween__last_writer(const tween__request *request, const tween_opts *opts) {
    const tween_world *world = request->world;
    tween__scan scan = tween__scan_variables(world, request->target, request->size);
    tween__node *node, *last = NULL;
    if (!request->target) {
        scan =
            tween__scan_setter(world, opts->user, tween__setter_group(opts->set, opts->set_float));
    } else if (TWEEN__FAVOUR(world->entries)) {
        tween__glance glance = tween__glance_at(world, request->target, request->size, NULL);
        if (glance.count < 2) {
            return glance.other && tween__is_writer(world, &scan, glance.other) ? glance.other
                                                                                : NULL;
        }
    }
    while ((node = tween__next_target(world, &scan)) != NULL) {
        if (tween__is_writer(world, &scan, node) &&
            (!last ||
             tween__age(tween__root_of(world, node)) > tween__age(tween__root_of(world, last)))) {
            last = node;
        }
    }
    return last;
}

// Is it a lone tween of the kind asked for, on its way to a given value?
static bool tween__is_alike(const tween__request *request, const tween__node *node) {
    return !tween__has(node, TWEEN__STEP | TWEEN__BACKWARD | TWEEN__READ_TO | TWEEN__ADD_TO |
                                 TWEEN__LOST) &&
           node->kind == request->kind && tween__style(node) == tween__style_asked(request) &&
           (!request->target || node->target == request->target);
}

// Is the variable there and at rest or, with a `node`, is that heading there?
static bool tween__is_unchanged(const tween__request *request, const tween__node *node) {
    size_t floats = tween__kind_floats(request->kind);
    tween__value to = {{0}}, now = {{0}};
    tween__copy(&to, request->to, request->size);
    if (request->kind == TWEEN__QUAT) {
        tween__normalise(to.f);
    }
    if (!node) {
        tween__copy(&now, request->target ? request->target : request->from, request->size);
        for (size_t i = 0; request->target && i < floats; i++) {
            now.f[i] = tween__rest_of(request->world, (const float *)request->target + i);
        }
    } else {
        tween__copy(&now, tween__slot(node, TWEEN__TO), request->size);
    }
    for (size_t i = 0; i < floats; i++) {
        now.f[i] = now.f[i] == to.f[i] ? to.f[i] : now.f[i]; // 0 and -0 are the same place
    }
    return tween__are_same(&now, &to, request->size);
}

// A spring that would only replace another, with no callback or option to tell the two apart, can
// be that one with a new goal. Games do this on every frame.
static bool tween__steer(const tween__request *request, const tween_opts *opts, tween__node *node) {
    tween_world *world = request->world;
    if (tween__style(node) != TWEEN__SPRING || !node->lane || node->speed != 1 ||
        tween__has(node, TWEEN__CALLS | TWEEN__LOOPS | TWEEN__KEEP | TWEEN__PROTECT) ||
        !tween__is_simple(opts) || opts->delay > 0 || tween__wants_calls(opts) || opts->paused ||
        opts->keep || opts->protect || world->depth) {
        return false;
    }
    tween__halt(world, node);
    tween__renew(world, node);
    tween__relaunch(world, node, &request->motion->as.spring.oscillator, request->to);
    tween__proceed(world, node);
    return true;
}

// Is no new tween needed? Then `id` gets the one that is on its way, or none.
static bool tween__makes_do(const tween__request *request, const tween_opts *opts, tween_id *id) {
    tween__node *node = tween__last_writer(request, opts);
    bool does = !node && opts->if_changed && tween__is_unchanged(request, NULL);
    if (node && tween__is_alike(request, node)) {
        does = tween__is_unchanged(request, node) || tween__steer(request, opts, node);
    }
    if (does) {
        *id = tween__handle(request->world, node);
    }
    return does;
}

// -- The one constructor -----------------------------------------------------

TWEEN__HOT tween__fault tween__build(tween__request *request, const tween_opts *opts, tween_id *id,
                                     bool simple, bool calls) {
    tween__node *node;
    size_t payload = tween__choose_records(request, opts, simple, calls);
    int pool = tween__find_memory(request, payload, simple);
    if (pool < 0) {
        return tween__fault_of(TWEEN_ERROR_FULL, "",
                               request->world->fixed ? "the world is full" : "out of memory");
    }
    node = tween__fill(request, opts, (unsigned)pool, payload, simple);
    *id = tween__handle(request->world, node);
    if (!simple && request->parent) {
        tween__join_parent(request, node, opts);
    } else {
        tween__join_world(request, node, opts);
    }
    // Last, so that its target's look round the index has one less to pass.
    if (calls && opts->user) {
        tween__add_to_bucket(request->world, tween__bucket(request->world, (uintptr_t)opts->user),
                             tween__target_entry(node) + 1, &tween__calls_of(node)->entry);
    }
    return tween__fault_for(NULL);
}

// The options were not used, whether for a fault or because nothing has changed.
TWEEN__COLD void tween__turn_down(const tween__request *request, const tween_opts *opts,
                                  tween__fault fault) {
    char cause[TWEEN__LINE];
    if (fault.error && fault.cause == opts->curve.data &&
        !tween_curve_check(&opts->curve, cause, sizeof cause)) {
        fault.cause = cause;
    }
    tween__refuse(request->world, request->call, opts->name, fault);
    if (opts->free_user) {
        request->world->depth++;
        opts->free_user(tween__wrap_user(opts->closure, opts->user));
        request->world->depth--;
    }
}

TWEEN__HOT tween_world *tween__world_asked(const tween_opts *opts) {
    return tween__world(opts->parent.bits ? opts->parent.world : opts->world);
}

TWEEN__HOT void tween__locate(tween__request *request, const tween_opts *opts) {
    request->world = tween__world_asked(opts);
    request->parent = opts->parent.bits ? tween__find(opts->parent) : NULL;
    request->size = request->kind == TWEEN__CUSTOM ? request->motion->type.size
                                                   : tween__kind_size(request->kind);
    request->flags = 0;
    tween__open_world(request->world);
}

// Returns whether the options were used. If they were refused, the request has the fault.
static bool tween__attempt(tween__request *request, const tween_opts *opts, tween_id *id) {
    tween__locate(request, opts);
    request->fault =
        tween__check(request, opts, tween__is_simple(opts) && !request->additive, request->parent);
    if (request->fault.error || (request->if_changed && tween__makes_do(request, opts, id))) {
        return false;
    }
    request->fault = tween__build(request, opts, id, false, tween__wants_calls(opts));
    return !request->fault.error;
}

static tween_id tween__make(tween__request *request, const tween_opts *opts) {
    tween_world *world = opts ? tween__world_asked(opts) : &tween__default_world;
    tween_id id = tween__dead_handle(world);
    bool used;
    if (!opts) {
        tween__refuse(world, request->call, NULL, tween__fault_for("opts is NULL"));
        return id;
    }
    if (tween__is_color(request->kind) && TWEEN__ENUM(opts->color_space) <= TWEEN_HSL) {
        request->kind += TWEEN__ENUM(opts->color_space);
    }
    tween__enter(world);
    used = tween__attempt(request, opts, &id);
    // Steps that a queue has just forgotten keep their slots until their free_user has run.
    if (request->fault.error == TWEEN_ERROR_FULL && world->endings) {
        tween__flush(world);
        request->fault = tween__fault_for(NULL);
        used = tween__attempt(request, opts, &id);
    }
    if (!used) {
        tween__turn_down(request, opts, request->fault);
    }
    tween__leave(world);
    return id;
}

// The same steps, built for a lone float tween with no rare options, which runs none of the user's
// code. False if it has a head start, if calls are owed, or if it is refused: tween__make then sees
// to it.
TWEEN__HOT bool tween__make_simply(tween__request request, const tween_opts *opts, tween_id *id) {
    if (!TWEEN__FAVOUR(tween__is_simple(opts) && request.target)) {
        return false;
    }
    tween__locate(&request, opts);
    if (tween__owes_calls(request.world) || tween__check(&request, opts, true, false).error) {
        return false;
    }
    return !(tween__wants_calls(opts) ? tween__build(&request, opts, id, true, true)
                                      : tween__build(&request, opts, id, true, false))
                .error;
}

// == Constructors ============================================================

static tween_id tween__make_from_values(const char *call, unsigned kind, void *target,
                                        const void *from, const void *to, const tween_opts *opts) {
    tween__request request = tween__ask(call, kind, target, from, to);
    return tween__make(&request, opts);
}

TWEEN__HOT tween_opts tween__brief_opts(float duration, unsigned ease, float delay,
                                        tween_callback *on_complete, void *user,
                                        tween_world *world) {
    tween_opts opts;
    memset(&opts, 0, sizeof opts);
    opts.duration = duration;
    opts.ease = ease < TWEEN_EASE_COUNT ? (tween_ease)ease : TWEEN_EASE_COUNT;
    opts.delay = delay;
    opts.on_complete = on_complete;
    opts.user = user;
    opts.world = world;
    return opts;
}

TWEEN__COLD tween_id tween__to_at_length(float *target, float to, float duration, unsigned ease,
                                         float delay, tween_callback *on_complete, void *user,
                                         tween_world *world) {
    const tween_opts opts = tween__brief_opts(duration, ease, delay, on_complete, user, world);
    return tween__make_from_values("tween_to", TWEEN__FLOAT, target, NULL, &to, &opts);
}

tween_id tween__to_briefly(float *target, float to, float duration, unsigned ease, float delay,
                           tween_callback *on_complete, void *user, tween_world *world) {
    const tween_opts opts = tween__brief_opts(duration, ease, delay, on_complete, user, world);
    tween_id id;
    if (tween__make_simply(tween__ask("", TWEEN__FLOAT, target, NULL, &to), &opts, &id)) {
        return id;
    }
    return tween__to_at_length(target, to, duration, ease, delay, on_complete, user, world);
}

tween_id tween_to_ex(float *target, float to, const tween_opts *opts) {
    if (TWEEN__FAVOUR(opts && !TWEEN__HAS_RARE_OPTS(opts, tween__bits))) {
        return tween__to_briefly(target, to, opts->duration, TWEEN__ENUM(opts->ease), opts->delay,
                                 opts->on_complete, opts->user, opts->world);
    }
    return tween__make_from_values("tween_to", TWEEN__FLOAT, target, NULL, &to, opts);
}

tween_id tween_from_ex(float *target, float from, const tween_opts *opts) {
    return tween__make_from_values("tween_from", TWEEN__FLOAT, target, &from, NULL, opts);
}

tween_id tween_from_to_ex(float *target, float from, float to, const tween_opts *opts) {
    return tween__make_from_values("tween_from_to", TWEEN__FLOAT, target, &from, &to, opts);
}

tween_id tween_by_ex(float *target, float offset, const tween_opts *opts) {
    tween__request request = tween__ask("tween_by", TWEEN__FLOAT, target, NULL, &offset);
    request.relative = true;
    return tween__make(&request, opts);
}

tween_id tween_vec2_ex(float *target, float x, float y, const tween_opts *opts) {
    const float to[2] = {x, y};
    return tween__make_from_values("tween_vec2", TWEEN__VEC2, target, NULL, to, opts);
}

tween_id tween_vec3_ex(float *target, float x, float y, float z, const tween_opts *opts) {
    const float to[3] = {x, y, z};
    return tween__make_from_values("tween_vec3", TWEEN__VEC3, target, NULL, to, opts);
}

tween_id tween_vec4_ex(float *target, float x, float y, float z, float w, const tween_opts *opts) {
    const float to[4] = {x, y, z, w};
    return tween__make_from_values("tween_vec4", TWEEN__VEC4, target, NULL, to, opts);
}

tween_id tween_int_ex(int *target, int to, const tween_opts *opts) {
    return tween__make_from_values("tween_int", TWEEN__INT32, target, NULL, &to, opts);
}

// An offset says itself which way to go, and how many times round.
static tween_id tween__make_angle(const char *call, unsigned kind, void *target, const void *from,
                                  const void *to, const tween_opts *opts) {
    return tween__make_from_values(
        call, opts && (opts->relative || opts->additive) ? (unsigned)TWEEN__FLOAT : kind, target,
        from, to, opts);
}

tween_id tween_angle_ex(float *radians, float to, const tween_opts *opts) {
    return tween__make_angle("tween_angle", TWEEN__ANGLE, radians, NULL, &to, opts);
}

tween_id tween_degrees_ex(float *degrees, float to, const tween_opts *opts) {
    return tween__make_angle("tween_degrees", TWEEN__DEGREES, degrees, NULL, &to, opts);
}

tween_id tween_quat_ex(float *xyzw, const float *to, const tween_opts *opts) {
    tween__request request = tween__ask("tween_quat", TWEEN__QUAT, xyzw, NULL, to);
    request.fault = tween__fault_if(!to, "to is NULL");
    return tween__make(&request, opts);
}

tween_id tween_color_ex(float *rgba, float r, float g, float b, float a, const tween_opts *opts) {
    const float to[4] = {r, g, b, a};
    return tween__make_from_values("tween_color", TWEEN__COLOR, rgba, NULL, to, opts);
}

tween_id tween_rgba8_ex(uint8_t *rgba, uint8_t r, uint8_t g, uint8_t b, uint8_t a,
                        const tween_opts *opts) {
    const uint8_t to[4] = {r, g, b, a};
    return tween__make_from_values("tween_rgba8", TWEEN__RGBA8, rgba, NULL, to, opts);
}

tween_id tween_wait_ex(const tween_opts *opts) {
    return tween__make_from_values("tween_wait", TWEEN__WAIT, NULL, NULL, NULL, opts);
}

tween_id tween_sequence_ex(const tween_opts *opts) {
    return tween__make_from_values("tween_sequence", TWEEN__SEQUENCE, NULL, NULL, NULL, opts);
}

tween_id tween_group_ex(const tween_opts *opts) {
    return tween__make_from_values("tween_group", TWEEN__GROUP, NULL, NULL, NULL, opts);
}

// -- Any type ----------------------------------------------------------------

static void tween__ask_motion(tween__request *request, tween__motion *motion, unsigned style) {
    memset(motion, 0, sizeof *motion);
    motion->style = (uint8_t)style;
    request->motion = motion;
}

// A type of the user's is copied into the motion.
static void tween__ask_type(tween__request *request, tween__motion *motion,
                            const tween_type *type) {
    request->fault = tween__fault_if(!type || !type->mix || !type->size,
                                     "type is NULL, or has no size or no mix function");
    if (!request->fault.error && type->size > TWEEN_MAX_VALUE) {
        request->fault =
            tween__fault_of(TWEEN_ERROR_LIMIT, "", "the type is larger than TWEEN_MAX_VALUE");
    }
    request->kind = request->fault.error ? (unsigned)TWEEN__FLOAT : tween__kind_of(type);
    if (request->kind == TWEEN__CUSTOM) {
        motion->type = *type;
    }
}

tween_id tween_value_ex(const tween_type *type, void *target, const void *from, const void *to,
                        const tween_opts *opts) {
    tween__request request = tween__ask("tween_value", TWEEN__FLOAT, target, from, to);
    tween__motion motion;
    tween__ask_motion(&request, &motion, TWEEN__MIX);
    tween__ask_type(&request, &motion, type);
    if (request.kind == TWEEN__ANGLE || request.kind == TWEEN__DEGREES) {
        return tween__make_angle(request.call, request.kind, target, from, to, opts);
    }
    request.motion = request.kind == TWEEN__CUSTOM ? &motion : NULL;
    return tween__make(&request, opts);
}

// -- Keys and paths ----------------------------------------------------------

// Its two values are where the keys or the path begin and end.
static tween_id tween__make_follower(tween__request request, tween__motion *motion,
                                     const tween_opts *opts) {
    tween__value ends[2];
    for (int side = 0; side < 2 && !request.fault.error; side++) {
        tween__sample(motion, request.kind, &ends[side], (float)side);
    }
    request.from = &ends[0];
    request.to = &ends[1];
    return tween__make(&request, opts);
}

static tween__fault tween__keys_fault(const tween__request *request, char *subject, size_t size) {
    const tween__motion *motion = request->motion;
    const char *values = (const char *)motion->as.track.values;
    TWEEN__REFUSE_IF(!motion->as.track.keys || motion->as.track.count < 1,
                     "keys is NULL, or count is below 1");
    for (int i = 0; i < motion->as.track.count; i++) {
        const char *cause = tween__key_fault(motion->as.track.keys, i);
        cause = cause || !values
                    ? cause
                    : tween__value_fault(request->kind,
                                         values + (size_t)i * tween__kind_size(request->kind));
        if (cause) {
            tween__format(subject, size, "key %d: ", i);
            return tween__fault_of(TWEEN_ERROR_ARGUMENT, subject, cause);
        }
    }
    return tween__time_fault("the last key's time",
                             motion->as.track.keys[motion->as.track.count - 1].time, true);
}

static tween_id tween__make_keys(bool typed, const tween_type *type, void *target,
                                 const tween_key *keys, const void *values, int count,
                                 const tween_opts *opts) {
    tween__request request =
        tween__ask(typed ? "tween_value_keys" : "tween_keys", TWEEN__FLOAT, target, NULL, NULL);
    tween__motion motion;
    char subject[24];
    tween__ask_motion(&request, &motion, TWEEN__KEYS);
    tween__ask_type(&request, &motion, type);
    motion.as.track.keys = keys;
    motion.as.track.values = values;
    motion.as.track.count = count;
    if (!request.fault.error) {
        request.fault = !values && typed ? tween__fault_for("values is NULL")
                                         : tween__keys_fault(&request, subject, sizeof subject);
    }
    request.timed = !request.fault.error && opts && !(opts->duration > 0);
    request.duration = request.timed && keys[count - 1].time > 0 ? keys[count - 1].time : 0;
    return tween__make_follower(request, &motion, opts);
}

tween_id tween_keys_ex(float *target, const tween_key *keys, int count, const tween_opts *opts) {
    return tween__make_keys(false, &tween_type_float, target, keys, NULL, count, opts);
}

tween_id tween_value_keys_ex(const tween_type *type, void *target, const tween_key *keys,
                             const void *values, int count, const tween_opts *opts) {
    return tween__make_keys(true, type, target, keys, values, count, opts);
}

tween_id tween_along_ex(float *target, const tween_path *path, const tween_opts *opts) {
    tween__request request =
        tween__ask("tween_along", path ? (unsigned)path->dimensions - 1 : 0, target, NULL, NULL);
    tween__motion motion;
    tween__ask_motion(&request, &motion, TWEEN__PATH);
    motion.as.path = path;
    request.fault = tween__fault_if(!path, "path is NULL");
    return tween__make_follower(request, &motion, opts);
}

// -- Springs -----------------------------------------------------------------

static tween_id tween__make_spring_to(const char *call, unsigned kind, float *target,
                                      const float *to, const tween_opts *opts) {
    tween__request request = tween__ask(call, kind, target, NULL, to);
    tween__motion motion;
    tween__ask_motion(&request, &motion, TWEEN__SPRING);
    if (opts) {
        const tween_spring_desc desc = {opts->duration, opts->bounce, opts->stiffness,
                                        opts->damping, opts->mass};
        const char *cause = tween__make_spring(&motion.as.spring.oscillator, &desc);
        cause =
            TWEEN__ENUM(opts->ease) || opts->curve.kind ? "a spring takes no ease or curve" : cause;
        request.fault = tween__fault_for(cause);
        request.timed = true;
        request.duration =
            cause ? 0
                  : tween__duration_at(motion.as.spring.oscillator.decay, (double)TWEEN__SETTLED);
        request.if_changed = !opts->parent.bits && !opts->relative && !opts->additive;
    }
    return tween__make(&request, opts);
}

tween_id tween_spring_ex(float *target, float to, const tween_opts *opts) {
    return tween__make_spring_to("tween_spring", TWEEN__FLOAT, target, &to, opts);
}

tween_id tween_spring2_ex(float *target, float x, float y, const tween_opts *opts) {
    const float to[2] = {x, y};
    return tween__make_spring_to("tween_spring2", TWEEN__VEC2, target, to, opts);
}

tween_id tween_spring3_ex(float *target, float x, float y, float z, const tween_opts *opts) {
    const float to[3] = {x, y, z};
    return tween__make_spring_to("tween_spring3", TWEEN__VEC3, target, to, opts);
}

// -- Shakes and punches ------------------------------------------------------

static tween_id tween__make_shake(unsigned style, float *target, int components, const float *reach,
                                  const tween_opts *opts) {
    static const float rest[4] = {0, 0, 0, 0};
    tween__request request = tween__ask(style == TWEEN__SHAKE ? "tween_shake" : "tween_punch",
                                        TWEEN__FLOAT, target, rest, rest);
    tween__motion motion;
    const char *cause = components < 1 || components > 4 ? "components is not from 1 to 4"
                        : !target || !reach              ? "target or offset is NULL"
                        : !tween__are_finite(reach, (size_t)components)
                            ? "a value is NaN or infinite"
                        : opts && (!tween__is_finite(opts->frequency) || opts->frequency < 0)
                            ? "frequency is negative, NaN or infinite"
                            : NULL;
    tween__ask_motion(&request, &motion, style);
    request.fault = tween__fault_for(cause);
    request.additive = true;
    if (!cause && opts) {
        float frequency = opts->frequency > 0     ? opts->frequency
                          : style == TWEEN__SHAKE ? 15.0f
                                                  : 5.0f;
        double swings =
            tween__is_finite(opts->duration) ? (double)frequency * (double)opts->duration : 0;
        request.kind = (unsigned)components - 1;
        memcpy(motion.as.shake.form, reach, (size_t)components * sizeof *reach);
        motion.as.shake.form[TWEEN__SWINGS] =
            (float)tween__clamp(swings, opts->frequency > 0 ? 0 : 1, 1e9);
        motion.as.shake.form[TWEEN__AXES] = (float)components;
        motion.as.shake.seed = opts->seed * 0x2545f491U + 0x68e31da4U;
    }
    return tween__make(&request, opts);
}

tween_id tween_shake_ex(float *target, int components, float strength, const tween_opts *opts) {
    const float reach[4] = {strength, strength, strength, strength};
    return tween__make_shake(TWEEN__SHAKE, target, components, reach, opts);
}

tween_id tween_punch_ex(float *target, int components, const float *offset,
                        const tween_opts *opts) {
    return tween__make_shake(TWEEN__PUNCH, target, components, offset, opts);
}

#ifndef TWEEN_NO_CLIPS

// == Rigs ====================================================================
// A rig, a clip and an animator are each one block of memory, an arena. One function lays it out,
// and runs twice: without the memory to measure it, then with it.

typedef struct tween__arena {
    char *memory; // NULL while measuring
    uint64_t size;
} tween__arena;

// The next `count` items, or NULL while measuring.
#define TWEEN__CARVE(arena, type, count) \
    ((type *)tween__carve_items(arena, sizeof(type), (uint64_t)(count)))
static void *tween__carve_items(tween__arena *arena, size_t size, uint64_t count) {
    char *items = arena->memory ? arena->memory + (size_t)arena->size : NULL;
    arena->size += (size * count + 7) / 8 * 8;
    return items;
}

static const char *tween__carve_text(tween__arena *arena, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = TWEEN__CARVE(arena, char, size);
    return copy ? (const char *)memcpy(copy, text, size) : NULL;
}

// The bytes to ask for, with room to align them; 0, with an error, if that is too many.
static size_t tween__arena_size(tween_world *world, const char *call, const tween__arena *arena) {
    if (arena->size > INT32_MAX) {
        tween__report(world, TWEEN_ERROR_LIMIT, call, "it would take more than 2 GB");
        return 0;
    }
    return (size_t)arena->size + 15;
}

static bool tween__open_arena(tween_world *world, const char *call, tween__arena *arena,
                              size_t needed, void *memory, size_t memory_size, void **allocation) {
    arena->memory = tween__obtain(world, call, needed, memory, memory_size, allocation);
    arena->size = 0;
    return arena->memory != NULL;
}

// -- Transforms --------------------------------------------------------------

static const tween_transform tween__identity = TWEEN_IDENTITY;

// Denormals, and the products of tiny numbers that become them, are slow on many processors.
static void tween__copy_clean(float *to, const float *from, size_t count) {
    for (size_t i = 0; i < count; i++) {
        to[i] = fabsf(from[i]) < 1e-12f ? 0 : from[i];
    }
}

static double tween__dot(const float a[4], const float b[4]) {
    double x[4] = {a[0], a[1], a[2], a[3]}, y[4] = {b[0], b[1], b[2], b[3]};
    return tween__dot4(x, y);
}

static bool tween__is_zero_rotation(const float q[4]) {
    return tween__dot(q, q) < 1e-20;
}

// -- Making a rig ------------------------------------------------------------

// Kernels take a wide's worth of items at a time, so their tables are padded with the last item.
#define TWEEN__PADDED(count) (((count) + 7) / 8 * 8)

struct tween_rig {
    int bone_count, property_count;
    uint32_t *offsets; // of each bone in a pose, in bytes; padded
    uint32_t *order;   // the same, with parents before their children
    int32_t *links;    // in that order, each bone's index and its parent's
    int32_t *parents;
    tween_transform *rest;
    int32_t *first_values; // of each property, and then the count of all
    float *rest_values;
    const char **names; // the bones', then the properties'
    uint16_t *table;    // a hash table of 1 + the index of each name
    uint32_t table_size;
    int clip_count;
    tween_clip *clips; // the latest; each links to the one before
    void *allocation;
};

static int tween__property_size(const tween_property *property) {
    return property->size ? property->size : 1;
}

// How many ancestors a bone has, or -1 if they never end.
static int tween__bone_depth(const tween_rig_desc *desc, int bone) {
    int depth = 0;
    for (bone = desc->bones[bone].parent; bone >= 0 && bone < desc->bone_count; depth++) {
        if (depth == desc->bone_count) {
            return -1;
        }
        bone = desc->bones[bone].parent;
    }
    return depth;
}

static const char *tween__bone_fault(const tween_rig_desc *desc, int index) {
    const tween_bone *bone = desc->bones + index;
    const tween_transform *rest = &bone->rest;
    if (!bone->name) {
        return "its name is NULL";
    }
    if (bone->parent < -1 || bone->parent >= desc->bone_count) {
        return "its parent is neither a bone nor -1";
    }
    if (tween__bone_depth(desc, index) < 0) {
        return "its parents form a cycle";
    }
    if (!tween__are_finite(rest->t, 3) || !tween__are_finite(rest->q, 4) ||
        !tween__are_finite(rest->s, 3)) {
        return "its rest transform has a NaN or an infinity";
    }
    return tween__is_zero_rotation(rest->q) ? "its rest rotation is a zero quaternion" : NULL;
}

static const char *tween__property_fault(const tween_property *property) {
    if (!property->name) {
        return "its name is NULL";
    }
    if (property->size < 0 || property->size > 65535) {
        return "its size is not from 0 to 65535";
    }
    if (property->rest &&
        !tween__are_finite(property->rest, (size_t)tween__property_size(property))) {
        return "its rest value has a NaN or an infinity";
    }
    return NULL;
}

static const char *tween__or_empty(const char *name) {
    return name ? name : "";
}

static const char *tween__target_name(const tween_rig_desc *desc, int index) {
    return index < desc->bone_count ? desc->bones[index].name
                                    : desc->properties[index - desc->bone_count].name;
}

// `index` counts the bones, then the properties.
static void tween__report_target(const char *call, const tween_rig_desc *desc, int index,
                                 const char *fault) {
    bool bone = index < desc->bone_count;
    tween__report(NULL, TWEEN_ERROR_ARGUMENT, call, "%s %d \"%s\": %S", bone ? "bone" : "property",
                  bone ? index : index - desc->bone_count,
                  tween__or_empty(tween__target_name(desc, index)), fault);
}

// Is `items` an array of `count`, which is from 0 to `limit`? Reports if not.
static bool tween__check_array(const char *call, const char *name, const void *items, int count,
                               int limit) {
    if (count < 0 || count > limit) {
        tween__report(NULL, count < 0 ? TWEEN_ERROR_ARGUMENT : TWEEN_ERROR_LIMIT, call,
                      "the count of %s is not from 0 to %d", name, limit);
        return false;
    }
    if (count > 0 && !items) {
        tween__report(NULL, TWEEN_ERROR_ARGUMENT, call, "%s is NULL", name);
        return false;
    }
    return true;
}

static bool tween__check_rig(const char *call, const tween_rig_desc *desc) {
    if (!desc) {
        tween__report(NULL, TWEEN_ERROR_ARGUMENT, call, "desc is NULL");
        return false;
    }
    if (!tween__check_array(call, "bones", desc->bones, desc->bone_count, TWEEN_MAX_BONES) ||
        !tween__check_array(call, "properties", desc->properties, desc->property_count,
                            TWEEN_MAX_BONES)) {
        return false;
    }
    for (int i = 0; i < desc->bone_count + desc->property_count; i++) {
        const char *fault = i < desc->bone_count
                                ? tween__bone_fault(desc, i)
                                : tween__property_fault(desc->properties + (i - desc->bone_count));
        if (fault) {
            tween__report_target(call, desc, i, fault);
            return false;
        }
    }
    return true;
}

static void tween__lay_out_rig(tween__arena *arena, tween_rig *rig, const tween_rig_desc *desc) {
    int bones = desc->bone_count, names = bones + desc->property_count, values = 0;
    for (int i = 0; i < desc->property_count; i++) {
        values += tween__property_size(desc->properties + i);
    }
    rig->bone_count = bones;
    rig->property_count = desc->property_count;
    rig->table_size = 2 * (uint32_t)names + 1;
    (void)TWEEN__CARVE(arena, tween_rig, 1);
    rig->offsets = TWEEN__CARVE(arena, uint32_t, TWEEN__PADDED(bones));
    rig->order = TWEEN__CARVE(arena, uint32_t, TWEEN__PADDED(bones));
    rig->links = TWEEN__CARVE(arena, int32_t, 2 * bones);
    rig->parents = TWEEN__CARVE(arena, int32_t, bones);
    rig->rest = TWEEN__CARVE(arena, tween_transform, bones);
    rig->first_values = TWEEN__CARVE(arena, int32_t, desc->property_count + 1);
    rig->rest_values = TWEEN__CARVE(arena, float, values);
    rig->table = TWEEN__CARVE(arena, uint16_t, rig->table_size);
    rig->names = TWEEN__CARVE(arena, const char *, names);
    for (int i = 0; i < names; i++) {
        const char *name = tween__carve_text(arena, tween__target_name(desc, i));
        if (rig->names) {
            rig->names[i] = name;
        }
    }
}

// Where the table has the name of a bone, or else of a property, or where that would go.
TWEEN__COLD uint16_t *tween__name_slot(const tween_rig *rig, const char *name, bool bone) {
    uint32_t slot = 2166136261U; // FNV-1a
    for (const char *c = name; *c; c++) {
        slot = (slot ^ (uint8_t)*c) * 16777619U;
    }
    for (slot %= rig->table_size; rig->table[slot]; slot = (slot + 1) % rig->table_size) {
        int index = rig->table[slot] - 1;
        if ((index < rig->bone_count) == bone && strcmp(rig->names[index], name) == 0) {
            break;
        }
    }
    return rig->table + slot;
}

// The index of a name that is there twice, or -1.
static int tween__index_names(tween_rig *rig) {
    for (int i = 0; i < rig->bone_count + rig->property_count; i++) {
        uint16_t *slot = tween__name_slot(rig, rig->names[i], i < rig->bone_count);
        if (*slot) {
            return i;
        }
        *slot = (uint16_t)(i + 1);
    }
    return -1;
}

static void tween__pad(uint32_t *offsets, int count) {
    for (int i = count; i < TWEEN__PADDED(count); i++) {
        offsets[i] = offsets[count - 1];
    }
}

// Breadth first, so that neighbours seldom wait for each other's matrices.
static void tween__order_bones(tween_rig *rig) {
    size_t placed = 0;
    for (size_t next = 0; next <= placed; next++) {
        int32_t parent = next ? rig->links[2 * (next - 1)] : -1;
        for (int bone = 0; bone < rig->bone_count; bone++) {
            if (rig->parents[bone] == parent) {
                rig->order[placed] = rig->offsets[bone];
                rig->links[2 * placed] = bone;
                rig->links[2 * placed++ + 1] = parent;
            }
        }
    }
    tween__pad(rig->order, rig->bone_count);
}

static void tween__fill_bones(tween_rig *rig, const tween_bone *bones) {
    for (int i = 0; i < rig->bone_count; i++) {
        rig->offsets[i] = (uint32_t)((size_t)i * sizeof(tween_transform));
        rig->parents[i] = bones[i].parent;
        tween__copy_clean(rig->rest[i].t, bones[i].rest.t, 3);
        tween__copy_clean(rig->rest[i].q, bones[i].rest.q, 4);
        tween__copy_clean(rig->rest[i].s, bones[i].rest.s, 3);
        tween__normalise(rig->rest[i].q);
    }
    tween__pad(rig->offsets, rig->bone_count);
    tween__order_bones(rig);
}

static void tween__fill_properties(tween_rig *rig, const tween_property *properties) {
    for (int i = 0; i < rig->property_count; i++) {
        int size = tween__property_size(properties + i);
        rig->first_values[i + 1] = rig->first_values[i] + size;
        if (properties[i].rest) {
            tween__copy_clean(rig->rest_values + rig->first_values[i], properties[i].rest,
                              (size_t)size);
        }
    }
}

static size_t tween__measure_rig(const char *call, const tween_rig_desc *desc) {
    tween__arena arena = {NULL, 0};
    tween_rig rig;
    if (!tween__check_rig(call, desc)) {
        return 0;
    }
    tween__lay_out_rig(&arena, &rig, desc);
    return tween__arena_size(NULL, call, &arena);
}

size_t tween_rig_memory_size(const tween_rig_desc *desc) {
    return tween__measure_rig("tween_rig_memory_size", desc);
}

tween_rig *tween_rig_create(const tween_rig_desc *desc) {
    const char *call = "tween_rig_create";
    size_t size = tween__measure_rig(call, desc);
    tween__arena arena;
    void *allocation;
    if (!size || !tween__open_arena(NULL, call, &arena, size, desc->memory, desc->memory_size,
                                    &allocation)) {
        return NULL;
    }
    tween_rig *rig = (tween_rig *)(void *)arena.memory;
    tween__lay_out_rig(&arena, rig, desc);
    int twice = tween__index_names(rig);
    if (twice >= 0) {
        tween__free(allocation);
        tween__report_target(call, desc, twice, "an earlier one has that name");
        return NULL;
    }
    tween__fill_bones(rig, desc->bones);
    tween__fill_properties(rig, desc->properties);
    rig->allocation = allocation;
    return rig;
}

// -- Asking a rig ------------------------------------------------------------

int tween_rig_find(const tween_rig *rig, const char *name) {
    return rig && name ? *tween__name_slot(rig, name, true) - 1 : -1;
}

// The index of a property, or -1.
TWEEN__COLD int tween__find_property(const tween_rig *rig, const char *name) {
    int slot = rig && name ? *tween__name_slot(rig, name, false) : 0;
    return slot ? slot - 1 - rig->bone_count : -1;
}

static int tween__value_count(const tween_rig *rig, int property) {
    return rig->first_values[property + 1] - rig->first_values[property];
}

int tween_rig_find_property(const tween_rig *rig, const char *name) {
    int property = tween__find_property(rig, name);
    return property < 0 ? -1 : rig->first_values[property];
}

int tween_rig_value_count(const tween_rig *rig) {
    return rig ? rig->first_values[rig->property_count] : 0;
}

int tween_rig_bone_count(const tween_rig *rig) {
    return rig ? rig->bone_count : 0;
}

const char *tween_rig_bone_name(const tween_rig *rig, int bone) {
    return rig && bone >= 0 && bone < rig->bone_count ? rig->names[bone] : NULL;
}

int tween_rig_parent(const tween_rig *rig, int bone) {
    return tween_rig_bone_name(rig, bone) ? rig->parents[bone] : -1;
}

const tween_transform *tween_rig_rest(const tween_rig *rig) {
    return rig ? rig->rest : NULL;
}

static bool tween__is_within(const tween_rig *rig, int bone, int top) {
    while (bone >= 0 && bone != top) {
        bone = rig->parents[bone];
    }
    return bone == top;
}

bool tween_rig_mask(const tween_rig *rig, float *mask, const char *bone, float weight) {
    int top = tween_rig_find(rig, bone);
    const char *fault = top < 0                     ? "the rig has no such bone"
                        : !mask                     ? "mask is NULL"
                        : !tween__is_finite(weight) ? "the weight is NaN or infinite"
                                                    : NULL;
    if (fault) {
        tween__report(NULL, TWEEN_ERROR_ARGUMENT, "tween_rig_mask", "bone \"%s\": %S",
                      tween__or_empty(bone), fault);
        return false;
    }
    for (int i = 0; i < rig->bone_count; i++) {
        if (tween__is_within(rig, i, top)) {
            mask[i] = weight;
        }
    }
    return true;
}

#endif // TWEEN_NO_CLIPS

#ifndef TWEEN_NO_CLIPS

// == Clips ===================================================================
// A clip keeps each channel in the cheapest of three forms. One that never moves is folded into a
// base pose. Linear ones share one axis of times, with a row of values for each, so that one search
// serves them all. The rest are tracks, searched one by one. The first two forms are used only as
// far as the clip then stays smaller than its source arrays.

enum { TWEEN__EASED = TWEEN_KEYS_CUBIC + 1 };
enum { TWEEN__STILL, TWEEN__ROW, TWEEN__TRACK };

typedef struct tween__clip_track {
    uint32_t keys, values; // where in the clip; the keys are floats, or tween_keys if eased
    int32_t count;
    uint16_t target;
    uint8_t kind;
    uint8_t interpolation : 2;
    uint8_t turns_on : 1; // an Euler track that follows another of its bone's
} tween__clip_track;

struct tween_clip {
    const tween_rig *rig;
    const tween_transform *base;
    float *times;
    float *rows;       // in each, every rotation's x, then y, z and w, and then the vectors
    uint32_t *offsets; // in a pose, in bytes: of the rotations, padded, and then of the vectors
    tween__clip_track *tracks; // by rank
    int row_count, rotation_count, vector_count, marker_count;
    int slerp_track_count, bone_track_count, track_count; // each includes those before it
    float rows_per_second, duration;
    bool has_sharp_turn;       // from one row to the next
    uint8_t *parts;            // of each bone: a bit for each of t, q and s that has a channel
    uint16_t *property_tracks; // of each property: 1 + the index of its track, or 0
    float *marker_times;       // from the start, and then all again, last first, from the end
    const char **marker_names;
    const char *name;
    tween_clip *before;
    void *allocation;
};

// -- Reading channels --------------------------------------------------------

static bool tween__is_euler(unsigned kind) {
    return kind >= TWEEN_EULER_X && kind <= TWEEN_EULER_Z;
}

// Which of a transform's t, q and s a kind of channel writes, from 0 to 2.
static int tween__part(unsigned kind) {
    return (int)(tween__is_euler(kind) ? (unsigned)TWEEN_ROTATION : kind);
}

TWEEN__HOT uint32_t tween__part_offset(int bone, int part) {
    size_t within = part == TWEEN_TRANSLATION ? offsetof(tween_transform, t)
                    : part == TWEEN_ROTATION  ? offsetof(tween_transform, q)
                                              : offsetof(tween_transform, s);
    return (uint32_t)((size_t)bone * sizeof(tween_transform) + within);
}

TWEEN__HOT float *tween__floats_at(const void *base, size_t offset) {
    return (float *)(void *)((char *)base + offset);
}

// The index of a channel's bone or property, or -1.
TWEEN__COLD int tween__channel_target(const tween_rig *rig, const tween_channel *channel) {
    return channel->kind == TWEEN_PROPERTY ? tween__find_property(rig, channel->target)
                                           : tween_rig_find(rig, channel->target);
}

// Floats a value.
TWEEN__HOT size_t tween__value_size(const tween_rig *rig, unsigned kind, int target) {
    if (kind == TWEEN_PROPERTY) {
        return (size_t)tween__value_count(rig, target);
    }
    return kind == TWEEN_ROTATION ? 4 : tween__is_euler(kind) ? 1 : 3;
}

static size_t tween__values_per_key(const tween_channel *channel) {
    return channel->interpolation == TWEEN_KEYS_CUBIC ? 3 : 1;
}

static float tween__key_time(const tween_channel *channel, int key) {
    return channel->keys ? channel->keys[key].time : channel->times[key];
}

// A key's value, or for a cubic key its three.
static const float *tween__key_values(const tween_channel *channel, size_t size, int key) {
    return channel->values ? channel->values + (size_t)key * tween__values_per_key(channel) * size
                           : &channel->keys[key].value;
}

static const float *tween__key_value(const tween_channel *channel, size_t size, int key) {
    return tween__key_values(channel, size, key) + tween__values_per_key(channel) / 3 * size;
}

// A key's value as it is played.
TWEEN__COLD void tween__read_key(const tween_channel *channel, size_t size, int key, float *value) {
    tween__copy_clean(value, tween__key_value(channel, size, key), size);
    if (channel->kind == TWEEN_ROTATION) {
        tween__normalise(value);
    }
}

// -- Checking ----------------------------------------------------------------

static const char *tween__channel_fault(const tween_channel *channel) {
    if (!channel->target) {
        return "its target is NULL";
    }
    if (TWEEN__ENUM(channel->kind) > TWEEN_PROPERTY || TWEEN__ENUM(channel->order) > TWEEN_ZYX ||
        TWEEN__ENUM(channel->interpolation) > TWEEN_KEYS_CUBIC) {
        return "its kind, interpolation or order is unknown";
    }
    if (channel->count < 1) {
        return "it has no keys";
    }
    if (!channel->times == !channel->keys) {
        return "it needs either times or keys";
    }
    if (channel->keys && channel->interpolation != TWEEN_KEYS_LINEAR) {
        return "eased keys take no interpolation";
    }
    return NULL;
}

static const char *tween__channel_key_fault(const tween_channel *channel, size_t size, int key) {
    float time = tween__key_time(channel, key);
    if (!tween__is_finite(time) || fabsf(time) > TWEEN__MAX_SECONDS) {
        return "its time is NaN or beyond 1e8 s";
    }
    if (key > 0 && time < tween__key_time(channel, key - 1)) {
        return "the keys are not sorted by time";
    }
    if (!channel->values && (!channel->keys || size > 1)) {
        return "values is NULL";
    }
    if (!tween__are_finite(tween__key_values(channel, size, key),
                           size * tween__values_per_key(channel))) {
        return "its value is NaN or infinite";
    }
    if (channel->kind == TWEEN_ROTATION &&
        tween__is_zero_rotation(tween__key_value(channel, size, key))) {
        return "its value is a zero quaternion";
    }
    return channel->keys ? tween__key_fault(channel->keys, key) : NULL;
}

// `claims` has a bit for each kind of channel that a target has, and above those its Euler order.
static const char *tween__claim_fault(const tween_channel *channel, uint16_t *claims) {
    const unsigned eulers = 7U << TWEEN_EULER_X, rotation = 1U << TWEEN_ROTATION;
    unsigned kind = 1U << channel->kind, order = kind & eulers ? (unsigned)channel->order << 8 : 0;
    unsigned rivals = kind | (kind & eulers ? rotation : kind == rotation ? eulers : 0);
    if (*claims & rivals) {
        return "an earlier channel moves the same thing";
    }
    if ((kind & eulers) && (*claims & eulers) && (*claims & 0xff00U) != order) {
        return "its order is not that of the bone's other Euler channels";
    }
    *claims = (uint16_t)(*claims | kind | order);
    return NULL;
}

static void tween__report_channel(const char *call, const tween_clip_desc *desc, int index,
                                  const char *fault) {
    tween__report(NULL, TWEEN_ERROR_ARGUMENT, call, "clip \"%s\", channel %d \"%s\": %S",
                  desc->name, index, tween__or_empty(desc->channels[index].target), fault);
}

// Why a channel cannot be played, or NULL. Of one that will be skipped, nothing more is read.
static const char *tween__link_fault(const tween_rig *rig, const tween_channel *channel,
                                     uint16_t *claims, char line[TWEEN__LINE]) {
    const char *fault = tween__channel_fault(channel);
    int target = fault ? -1 : tween__channel_target(rig, channel);
    if (target < 0) {
        return fault;
    }
    for (int key = 0; key < channel->count; key++) {
        fault =
            tween__channel_key_fault(channel, tween__value_size(rig, channel->kind, target), key);
        if (fault) {
            tween__format(line, TWEEN__LINE, "key %d: %S", key, fault);
            return line;
        }
    }
    return tween__claim_fault(channel, claims + target);
}

static bool tween__check_channels(const char *call, const tween_rig *rig,
                                  const tween_clip_desc *desc) {
    uint16_t claims[TWEEN_MAX_BONES] = {0};
    char line[TWEEN__LINE];
    for (int i = 0; i < desc->channel_count; i++) {
        const char *fault = tween__link_fault(rig, desc->channels + i, claims, line);
        if (fault) {
            tween__report_channel(call, desc, i, fault);
            return false;
        }
    }
    return true;
}

static bool tween__is_between(float value, float low, float high) {
    return tween__is_finite(value) && value >= low && value <= high;
}

static bool tween__check_markers(const char *call, const tween_clip_desc *desc) {
    float earliest = 0, latest = desc->duration > 0 ? desc->duration : TWEEN__MAX_SECONDS;
    for (int i = 0; i < desc->marker_count; i++) {
        const tween_marker *marker = desc->markers + i;
        if (!marker->name || !tween__is_between(marker->time, earliest, latest)) {
            tween__report(NULL, TWEEN_ERROR_ARGUMENT, call, "clip \"%s\", marker %d \"%s\": %S",
                          desc->name, i, tween__or_empty(marker->name),
                          marker->name ? "its time is NaN, not sorted or outside the clip"
                                       : "its name is NULL");
            return false;
        }
        earliest = marker->time;
    }
    return true;
}

static bool tween__check_clip(const char *call, const tween_rig *rig, const tween_clip_desc *desc) {
    if (!rig || !desc || !desc->name) {
        tween__report(NULL, TWEEN_ERROR_ARGUMENT, call, "%s is NULL",
                      !rig    ? "rig"
                      : !desc ? "desc"
                              : "the clip's name");
        return false;
    }
    if (!tween__is_between(desc->duration, 0, TWEEN__MAX_SECONDS)) {
        tween__report(NULL, TWEEN_ERROR_ARGUMENT, call,
                      "clip \"%s\": its duration is not from 0 to 1e8 s", desc->name);
        return false;
    }
    return tween__check_array(call, "channels", desc->channels, desc->channel_count,
                              TWEEN_MAX_CHANNELS) &&
           tween__check_array(call, "markers", desc->markers, desc->marker_count, INT32_MAX) &&
           tween__check_channels(call, rig, desc) && tween__check_markers(call, desc);
}

// -- Planning ----------------------------------------------------------------

typedef struct tween__clip_plan {
    const tween_rig *rig;
    const tween_clip_desc *desc;
    uint8_t forms[TWEEN_MAX_CHANNELS / 4]; // two bits a channel
    uint64_t source_size;
    int row_count;
    bool has_base; // of its own; without one, a still channel that is not at rest is a track
    bool is_tight; // tracks share their times where they can, and keep no unread tangent
} tween__clip_plan;

enum { TWEEN__AT_REST = TWEEN__TRACK + 1 }; // or skipped: either way, nothing to keep

static int tween__channel_form(const tween__clip_plan *plan, int channel) {
    return plan->forms[channel / 4] >> (channel % 4 * 2) & 3;
}

static void tween__set_form(tween__clip_plan *plan, int channel, int form) {
    plan->forms[channel / 4] ^=
        (uint8_t)((tween__channel_form(plan, channel) ^ form) << (channel % 4 * 2));
}

static bool tween__are_near(const float *a, const float *b, size_t count, float tolerance) {
    for (size_t i = 0; i < count; i++) {
        if (fabsf(a[i] - b[i]) > tolerance) {
            return false;
        }
    }
    return true;
}

// Exporters leave noise of up to 1e-5 in channels that are meant to be still.
static bool tween__never_moves(const tween_channel *channel, size_t size) {
    const float flat[4] = {0};
    float first[4], value[4];
    tween__read_key(channel, size, 0, first);
    for (int key = 0; key < channel->count; key++) {
        const float *tangents = tween__key_values(channel, size, key);
        tween__read_key(channel, size, key, value);
        if (!tween__are_near(value, first, size, 1e-5f) ||
            (channel->interpolation == TWEEN_KEYS_CUBIC &&
             !(tween__are_near(tangents, flat, size, 0) &&
               tween__are_near(tangents + 2 * size, flat, size, 0)))) {
            return false;
        }
    }
    return true;
}

// A row holds one value for each time, so it cannot hold a jump.
static bool tween__fits_rows(const tween_channel *channel) {
    if (channel->keys || channel->interpolation != TWEEN_KEYS_LINEAR) {
        return false;
    }
    for (int key = 1; key < channel->count; key++) {
        if (channel->times[key] == channel->times[key - 1]) {
            return false;
        }
    }
    return true;
}

static int tween__best_form(const tween_rig *rig, const tween_channel *channel, int target) {
    size_t size = tween__value_size(rig, channel->kind, target);
    float value[4];
    if (channel->kind > TWEEN_SCALE) {
        return TWEEN__TRACK;
    }
    if (!tween__never_moves(channel, size)) {
        return tween__fits_rows(channel) ? TWEEN__ROW : TWEEN__TRACK;
    }
    tween__read_key(channel, size, 0, value);
    const float *rest = tween__floats_at(rig->rest, tween__part_offset(target, (int)channel->kind));
    return tween__are_near(value, rest, size, 0) ? (int)TWEEN__AT_REST : (int)TWEEN__STILL;
}

static void tween__choose_forms(tween__clip_plan *plan) {
    for (int i = 0; i < plan->desc->channel_count; i++) {
        const tween_channel *channel = plan->desc->channels + i;
        int target = tween__channel_target(plan->rig, channel);
        if (target < 0) {
            tween__set_form(plan, i, TWEEN__AT_REST);
            continue;
        }
        size_t floats = 1 + tween__value_size(plan->rig, channel->kind, target) *
                                tween__values_per_key(channel);
        plan->source_size += (uint64_t)channel->count * floats * sizeof(float);
        plan->has_base =
            plan->has_base || tween__best_form(plan->rig, channel, target) == TWEEN__STILL;
        tween__set_form(plan, i, tween__best_form(plan->rig, channel, target));
    }
}

#define TWEEN__BEFORE_KEYS (-2e8f)
#define TWEEN__AFTER_KEYS 2e8f

// The first time after `time` at which a channel in the rows has a key.
TWEEN__COLD float tween__next_row_time(const tween__clip_plan *plan, float time) {
    float next = TWEEN__AFTER_KEYS;
    for (int i = 0; i < plan->desc->channel_count; i++) {
        const tween_channel *channel = plan->desc->channels + i;
        if (tween__channel_form(plan, i) == TWEEN__ROW) {
            int key = tween__search(channel->times, sizeof(float), channel->count, time);
            key += channel->times[key] <= time;
            next = key < channel->count && channel->times[key] < next ? channel->times[key] : next;
        }
    }
    return next;
}

static void tween__count_rows(tween__clip_plan *plan) {
    float time = tween__next_row_time(plan, TWEEN__BEFORE_KEYS);
    for (plan->row_count = 0; time < TWEEN__AFTER_KEYS; plan->row_count++) {
        time = tween__next_row_time(plan, time);
    }
}

static bool tween__have_same_times(const tween_channel *a, const tween_channel *b) {
    return a->times && b->times && a->count == b->count &&
           tween__are_near(a->times, b->times, (size_t)a->count, 0);
}

// Leaves in the rows only the longest channel and those with the very same times.
static void tween__thin_rows(tween__clip_plan *plan) {
    const tween_channel *channels = plan->desc->channels, *longest = NULL;
    for (int i = 0; i < plan->desc->channel_count; i++) {
        if (tween__channel_form(plan, i) == TWEEN__ROW &&
            (!longest || channels[i].count > longest->count)) {
            longest = channels + i;
        }
    }
    for (int i = 0; longest && i < plan->desc->channel_count; i++) {
        if (tween__channel_form(plan, i) == TWEEN__ROW &&
            !tween__have_same_times(channels + i, longest)) {
            tween__set_form(plan, i, TWEEN__TRACK);
        }
    }
    tween__count_rows(plan);
}

// -- Building ----------------------------------------------------------------

static bool tween__is_track(const tween__clip_plan *plan, int channel) {
    int form = tween__channel_form(plan, channel);
    return form == TWEEN__TRACK || (form == TWEEN__STILL && !plan->has_base);
}

// Tracks are sorted by rank: 0 for linear rotations, which are played together, then 1 to 3 for the
// bones' others, with Euler angles in their order, and 4 for properties.
static int tween__track_rank(const tween_channel *channel) {
    static const char orders[][4] = {"xyz", "xzy", "yxz", "yzx", "zxy", "zyx"};
    const char *order = orders[channel->order];
    if (tween__is_euler(channel->kind)) {
        return 1 + (int)(strchr(order, "xyz"[channel->kind - TWEEN_EULER_X]) - order);
    }
    if (channel->kind == TWEEN_ROTATION) {
        return channel->keys || channel->interpolation != TWEEN_KEYS_LINEAR;
    }
    return channel->kind == TWEEN_PROPERTY ? 4 : 1;
}

TWEEN__HOT size_t tween__row_size(const tween_clip *clip) {
    return 4 * (size_t)clip->rotation_count + 3 * (size_t)clip->vector_count;
}

static void tween__count_forms(tween_clip *clip, const tween__clip_plan *plan) {
    for (int i = 0; i < plan->desc->channel_count; i++) {
        tween_channel_kind kind = plan->desc->channels[i].kind;
        bool row = tween__channel_form(plan, i) == TWEEN__ROW, track = tween__is_track(plan, i);
        clip->rotation_count += row && kind == TWEEN_ROTATION;
        clip->vector_count += row && kind != TWEEN_ROTATION;
        clip->slerp_track_count += track && tween__track_rank(plan->desc->channels + i) == 0;
        clip->bone_track_count += track && kind != TWEEN_PROPERTY;
        clip->track_count += track;
    }
    clip->row_count = plan->row_count;
    clip->marker_count = plan->desc->marker_count;
}

// Keys in a row that share a curve share its copy.
static void tween__carve_eased_keys(tween__arena *arena, const tween_key *keys, int count) {
    tween_key *copies = TWEEN__CARVE(arena, tween_key, count);
    tween_curve *curve = NULL;
    for (int i = 0; i < count; i++) {
        if (keys[i].curve && (i == 0 || keys[i].curve != keys[i - 1].curve)) {
            curve = TWEEN__CARVE(arena, tween_curve, 1);
        }
        if (copies) {
            copies[i] = keys[i];
        }
        if (copies && curve && keys[i].curve) {
            *curve = *keys[i].curve;
            copies[i].curve = curve;
        }
    }
}

// The times that the latest track to have its own was given.
typedef struct tween__axis {
    const tween_channel *channel;
    uint32_t keys;
} tween__axis;

// Returns where they are. A track of one key never reads its time.
static uint32_t tween__carve_times(tween__arena *arena, const tween__clip_plan *plan,
                                   const tween_channel *channel, int count, tween__axis *latest) {
    if (plan->is_tight &&
        (count == 1 || (latest->channel && tween__have_same_times(channel, latest->channel)))) {
        return latest->keys;
    }
    latest->channel = channel;
    latest->keys = (uint32_t)arena->size;
    float *times = TWEEN__CARVE(arena, float, count);
    for (int key = 0; times && key < count; key++) {
        times[key] = tween__key_time(channel, key);
    }
    return latest->keys;
}

// A spline's keys are kept as they are, since it is its result that gets unit length. Returns where
// its first value is, which the first tangent comes before.
static uint32_t tween__carve_spline(tween__arena *arena, const tween__clip_plan *plan,
                                    const tween_channel *channel, size_t size) {
    size_t cut = plan->is_tight ? size : 0;
    uint64_t count = (uint64_t)channel->count * 3 * size - 2 * cut,
             first = arena->size + (size - cut) * sizeof(float);
    float *values = TWEEN__CARVE(arena, float, count);
    if (values) {
        tween__copy_clean(values, channel->values + cut, (size_t)count);
    }
    return (uint32_t)first;
}

static uint32_t tween__carve_values(tween__arena *arena, const tween_channel *channel, int count,
                                    size_t size) {
    uint32_t first = (uint32_t)arena->size;
    float *values = TWEEN__CARVE(arena, float, (uint64_t)count *size);
    for (int key = 0; values && key < count; key++) {
        tween__read_key(channel, size, key, values + (size_t)key * size);
    }
    return first;
}

static tween__clip_track tween__carve_track(tween__arena *arena, const tween__clip_plan *plan,
                                            int index, tween__axis *latest) {
    const tween_channel *channel = plan->desc->channels + index;
    bool still = tween__channel_form(plan, index) == TWEEN__STILL;
    unsigned interpolation =
        channel->keys ? (unsigned)TWEEN__EASED : (unsigned)channel->interpolation;
    tween__clip_track track;
    memset(&track, 0, sizeof track);
    track.count = still ? 1 : channel->count;
    track.target = (uint16_t)tween__channel_target(plan->rig, channel);
    track.kind = (uint8_t)channel->kind;
    track.interpolation = (still ? (unsigned)TWEEN_KEYS_STEP : interpolation) & 3;
    if (channel->keys && !still) {
        track.keys = (uint32_t)arena->size;
        tween__carve_eased_keys(arena, channel->keys, track.count);
    } else {
        track.keys = tween__carve_times(arena, plan, channel, track.count, latest);
    }
    size_t size = tween__value_size(plan->rig, track.kind, track.target);
    track.values = track.interpolation == TWEEN_KEYS_CUBIC
                       ? tween__carve_spline(arena, plan, channel, size)
                       : tween__carve_values(arena, channel, track.count, size);
    return track;
}

static void tween__add_track(tween_clip *clip, int index, tween__clip_track track) {
    if (track.kind == TWEEN_PROPERTY) {
        clip->property_tracks[track.target] = (uint16_t)(index + 1);
    } else if (tween__is_euler(track.kind)) {
        track.turns_on = clip->parts[track.target] != 0;
        clip->parts[track.target] = 1 << TWEEN_ROTATION;
    }
    clip->tracks[index] = track;
}

static void tween__carve_tracks(tween__arena *arena, tween_clip *clip,
                                const tween__clip_plan *plan) {
    tween__axis latest = {NULL, 0};
    int count = 0;
    clip->tracks = TWEEN__CARVE(arena, tween__clip_track, clip->track_count);
    for (int rank = 0; rank < 5; rank++) {
        for (int i = 0; i < plan->desc->channel_count; i++) {
            if (tween__is_track(plan, i) && tween__track_rank(plan->desc->channels + i) == rank) {
                tween__clip_track track = tween__carve_track(arena, plan, i, &latest);
                if (arena->memory) {
                    tween__add_track(clip, count++, track);
                }
            }
        }
    }
}

static void tween__carve_markers(tween__arena *arena, tween_clip *clip,
                                 const tween_marker *markers) {
    clip->marker_times = TWEEN__CARVE(arena, float, 2 * (uint64_t)clip->marker_count);
    clip->marker_names = TWEEN__CARVE(arena, const char *, clip->marker_count);
    for (int i = 0; i < clip->marker_count; i++) {
        const char *name = tween__carve_text(arena, markers[i].name);
        if (arena->memory) {
            clip->marker_names[i] = name;
            clip->marker_times[i] = markers[i].time;
            clip->marker_times[2 * clip->marker_count - 1 - i] = clip->duration - markers[i].time;
        }
    }
}

// `clip` is zeroed. Returns its base pose, if it has one of its own.
static tween_transform *tween__lay_out_clip(tween__arena *arena, tween_clip *clip,
                                            const tween__clip_plan *plan) {
    const tween_rig *rig = plan->rig;
    tween__count_forms(clip, plan);
    // The last row is read a whole wide at a time, or a whole quad if it has no rotations.
    uint64_t overhang = plan->is_tight && !clip->rotation_count ? 1 : 8;
    uint64_t row_floats =
        clip->row_count ? (uint64_t)clip->row_count * tween__row_size(clip) + overhang : 0;
    (void)TWEEN__CARVE(arena, tween_clip, 1);
    clip->offsets =
        TWEEN__CARVE(arena, uint32_t, TWEEN__PADDED(clip->rotation_count) + clip->vector_count);
    clip->times = TWEEN__CARVE(arena, float, clip->row_count);
    clip->rows = TWEEN__CARVE(arena, float, row_floats);
    clip->parts = TWEEN__CARVE(arena, uint8_t, rig->bone_count);
    clip->property_tracks = TWEEN__CARVE(arena, uint16_t, rig->property_count);
    clip->name = tween__carve_text(arena, plan->desc->name);
    tween__carve_tracks(arena, clip, plan);
    tween__carve_markers(arena, clip, plan->desc->markers);
    return plan->has_base ? TWEEN__CARVE(arena, tween_transform, rig->bone_count) : NULL;
}

// A linear channel's value at any time.
static void tween__resample(const tween_channel *channel, size_t size, float time, float value[4]) {
    const float *times = channel->times;
    int key = tween__search(times, sizeof(float), channel->count, time);
    float next[4] = {0};
    tween__read_key(channel, size, key, value);
    if (key + 1 == channel->count || time <= times[key]) {
        return;
    }
    float t = (time - times[key]) / (times[key + 1] - times[key]);
    tween__read_key(channel, size, key + 1, next);
    if (channel->kind == TWEEN_ROTATION) {
        tween_slerp(value, value, next, t);
        return;
    }
    for (size_t i = 0; i < size; i++) {
        value[i] = tween__lerp(value[i], next[i], t);
    }
}

// The least dot product of a turn that is not sharp: it is one of 73 degrees.
#define TWEEN__GENTLE 0.8f

// Gives a rotation the sign that is nearer to the one before it.
static void tween__follow_rotation(tween_clip *clip, float q[4], const float before[4]) {
    double dot = tween__dot(q, before);
    for (int i = 0; dot < 0 && i < 4; i++) {
        q[i] = -q[i];
    }
    clip->has_sharp_turn = clip->has_sharp_turn || fabs(dot) < (double)TWEEN__GENTLE;
}

// Writes a channel into every row, from float `first` on and `step` floats apart.
static void tween__fill_column(tween_clip *clip, const tween_channel *channel, size_t first,
                               size_t step) {
    size_t size = tween__value_size(clip->rig, channel->kind, 0);
    float before[4] = {0};
    for (int row = 0; row < clip->row_count; row++, first += tween__row_size(clip)) {
        float value[4] = {0};
        tween__resample(channel, size, clip->times[row], value);
        if (row > 0 && channel->kind == TWEEN_ROTATION) {
            tween__follow_rotation(clip, value, before);
        }
        memcpy(before, value, sizeof before);
        for (size_t i = 0; i < size; i++) {
            clip->rows[first + i * step] = value[i];
        }
    }
}

static void tween__fill_times(tween_clip *clip, const tween__clip_plan *plan) {
    float time = TWEEN__BEFORE_KEYS;
    for (int row = 0; row < clip->row_count; row++) {
        clip->times[row] = time = tween__next_row_time(plan, time);
    }
    if (clip->row_count > 1 && time - clip->times[0] > 1e-6f) {
        clip->rows_per_second = (float)(clip->row_count - 1) / (time - clip->times[0]);
    }
}

static void tween__fill_rows(tween_clip *clip, const tween__clip_plan *plan) {
    size_t rotations = 0, vectors = 0, all_rotations = (size_t)clip->rotation_count;
    for (int i = 0; i < plan->desc->channel_count; i++) {
        const tween_channel *channel = plan->desc->channels + i;
        if (tween__channel_form(plan, i) != TWEEN__ROW) {
            continue;
        }
        uint32_t offset =
            tween__part_offset(tween__channel_target(plan->rig, channel), (int)channel->kind);
        if (channel->kind == TWEEN_ROTATION) {
            tween__fill_column(clip, channel, rotations, all_rotations);
            clip->offsets[rotations++] = offset;
        } else {
            tween__fill_column(clip, channel, 4 * all_rotations + 3 * vectors, 1);
            clip->offsets[TWEEN__PADDED(all_rotations) + vectors++] = offset;
        }
    }
    tween__pad(clip->offsets, clip->rotation_count);
}

static void tween__fill_base(tween_transform *base, const tween__clip_plan *plan) {
    memcpy(base, plan->rig->rest, (size_t)plan->rig->bone_count * sizeof *base);
    for (int i = 0; i < plan->desc->channel_count; i++) {
        const tween_channel *channel = plan->desc->channels + i;
        if (tween__channel_form(plan, i) == TWEEN__STILL) {
            int bone = tween__channel_target(plan->rig, channel);
            tween__read_key(channel, tween__value_size(plan->rig, channel->kind, bone), 0,
                            tween__floats_at(base, tween__part_offset(bone, (int)channel->kind)));
        }
    }
}

// Notes which parts of which bones have a channel, and reports the channels that have no target.
static void tween__note_targets(const char *call, tween_clip *clip, const tween_clip_desc *desc) {
    for (int i = 0; i < desc->channel_count; i++) {
        const tween_channel *channel = desc->channels + i;
        int target = tween__channel_target(clip->rig, channel);
        if (target < 0) {
            tween__report_channel(call, desc, i, "skipped, as the rig has no such target");
        } else if (channel->kind != TWEEN_PROPERTY) {
            clip->parts[target] |= (uint8_t)(1 << tween__part(channel->kind));
        }
    }
}

// Skipped channels count, so that a clip lasts as long on every rig.
static float tween__last_time(const tween_clip_desc *desc) {
    float last = desc->marker_count ? desc->markers[desc->marker_count - 1].time : 0;
    for (int i = 0; i < desc->channel_count; i++) {
        float time = tween__key_time(desc->channels + i, desc->channels[i].count - 1);
        last = tween__is_between(time, last, TWEEN__MAX_SECONDS) ? time : last;
    }
    return last;
}

TWEEN__COLD tween__arena tween__measure_plan(const tween__clip_plan *plan) {
    tween__arena arena = {NULL, 0};
    tween_clip clip;
    memset(&clip, 0, sizeof clip);
    tween__lay_out_clip(&arena, &clip, plan);
    return arena;
}

// Takes the fastest plan, unless that is larger than the source arrays and another is smaller.
static tween__arena tween__shrink_plan(tween__clip_plan *plan) {
    tween__arena arena = tween__measure_plan(plan);
    if (arena.size > plan->source_size) {
        tween__thin_rows(plan);
        plan->is_tight = true;
        arena = tween__measure_plan(plan);
    }
    if (arena.size > plan->source_size && plan->has_base) {
        plan->has_base = false;
        plan->has_base = tween__measure_plan(plan).size >= arena.size;
    }
    return tween__measure_plan(plan);
}

// The bytes that the clip needs, or 0 if it is refused.
static size_t tween__plan_clip(const char *call, tween__clip_plan *plan, const tween_rig *rig,
                               const tween_clip_desc *desc) {
    if (!tween__check_clip(call, rig, desc)) {
        return 0;
    }
    memset(plan, 0, sizeof *plan);
    plan->rig = rig;
    plan->desc = desc;
    tween__choose_forms(plan);
    tween__count_rows(plan);
    tween__arena arena = tween__shrink_plan(plan);
    return tween__arena_size(NULL, call, &arena);
}

static tween_clip *tween__build_clip(tween__arena *arena, const tween__clip_plan *plan) {
    tween_clip *clip = (tween_clip *)(void *)arena->memory;
    clip->duration = plan->desc->duration > 0 ? plan->desc->duration : tween__last_time(plan->desc);
    tween_transform *base = tween__lay_out_clip(arena, clip, plan);
    clip->rig = plan->rig;
    clip->base = base ? base : plan->rig->rest;
    if (base) {
        tween__fill_base(base, plan);
    }
    tween__fill_times(clip, plan);
    tween__fill_rows(clip, plan);
    return clip;
}

size_t tween_clip_memory_size(const tween_rig *rig, const tween_clip_desc *desc) {
    tween__clip_plan plan;
    return tween__plan_clip("tween_clip_memory_size", &plan, rig, desc);
}

tween_clip *tween_rig_add_clip(tween_rig *rig, const tween_clip_desc *desc) {
    const char *call = "tween_rig_add_clip";
    tween__clip_plan plan;
    tween__arena arena;
    void *allocation;
    if (desc && tween_rig_clip(rig, desc->name)) {
        tween__report(NULL, TWEEN_ERROR_STATE, call, "the rig already has a clip \"%s\"",
                      desc->name);
        return NULL;
    }
    size_t size = tween__plan_clip(call, &plan, rig, desc);
    if (!size || !tween__open_arena(NULL, call, &arena, size, desc->memory, desc->memory_size,
                                    &allocation)) {
        return NULL;
    }
    tween_clip *clip = tween__build_clip(&arena, &plan);
    clip->allocation = allocation;
    clip->before = rig->clips;
    rig->clips = clip;
    rig->clip_count++;
    tween__note_targets(call, clip, desc);
    return clip;
}

// -- A rig's clips -----------------------------------------------------------

tween_clip *tween_rig_clip(const tween_rig *rig, const char *name) {
    tween_clip *clip = rig && name ? rig->clips : NULL;
    while (clip && strcmp(clip->name, name) != 0) {
        clip = clip->before;
    }
    return clip;
}

int tween_rig_clip_count(const tween_rig *rig) {
    return rig ? rig->clip_count : 0;
}

tween_clip *tween_rig_clip_at(const tween_rig *rig, int index) {
    if (index < 0 || index >= tween_rig_clip_count(rig)) {
        return NULL;
    }
    tween_clip *clip = rig->clips;
    while (++index < rig->clip_count) {
        clip = clip->before;
    }
    return clip;
}

const char *tween_clip_name(const tween_clip *clip) {
    return clip ? clip->name : NULL;
}

float tween_clip_duration(const tween_clip *clip) {
    return clip ? clip->duration : 0;
}

void tween_rig_destroy(tween_rig *rig) {
    if (!rig) {
        return;
    }
    while (rig->clips) {
        tween_clip *clip = rig->clips;
        rig->clips = clip->before;
        tween__free(clip->allocation);
    }
    tween__free(rig->allocation);
}

#endif // TWEEN_NO_CLIPS

#ifndef TWEEN_NO_CLIPS

// == Poses ===================================================================

// A wide's worth of rotations travel as four wides of whole quads: number i is quad i / 4 of wide
// i % 4, and lies offsets[i] bytes from `base`.
TWEEN__KERNEL void tween__collect_quads(tween__wide quads[4], const void *base,
                                        const uint32_t *offsets) {
    TWEEN__UNROLL
    for (int i = 0; i < 4; i++) {
        quads[i] =
            tween__join(tween__quad_load(tween__floats_at(base, offsets[i])),
                        tween__quad_load(tween__floats_at(base, offsets[TWEEN__WIDTH - 4 + i])));
    }
}

// Of two with the same offset, the first stays.
TWEEN__KERNEL void tween__place_quads(void *base, const uint32_t *offsets,
                                      const tween__wide quads[4]) {
    TWEEN__UNROLL
    for (int i = TWEEN__WIDTH - 1; i >= 0; i--) {
        tween__quad_store((char *)base + offsets[i], tween__half(quads[i % 4], i / 4), 4);
    }
}

// -- Slerp -------------------------------------------------------------------

// Slerp weighs two rotations by sin((1 - t) a) / sin(a) and sin(t a) / sin(a), where cos(a) is
// their dot product. Half the sum and half the difference of those are close to polynomials in
// 1 - cos(a), which need no root or division. These are minimax: exact where t is 0 or 1, and
// within 3e-5 rad between.
typedef struct tween__slerp_terms {
    tween__wide sum[5], difference[4];
} tween__slerp_terms;

TWEEN__KERNEL void tween__plan_slerp(tween__slerp_terms *terms, tween__wide t) {
    tween__wide arch = tween__mul(t, tween__one_minus(t)), lean = tween__sub(t, tween__splat(0.5f));
    terms->sum[0] = tween__scale(arch, 0.5012052f);
    terms->sum[1] = tween__mul(arch, tween__horner(arch, tween__splat(0.1001249f), 0.1468147f));
    terms->sum[2] = tween__mul(arch, tween__horner(arch, tween__splat(-0.0171815f), 0.1469634f));
    terms->sum[3] = tween__mul(arch, tween__horner(arch, tween__splat(0.0910472f), -0.0982862f));
    terms->sum[4] = tween__scale(arch, 0.0881924f);
    terms->difference[0] = lean;
    lean = tween__mul(lean, arch);
    terms->difference[1] = tween__scale(lean, 0.3389286f);
    terms->difference[2] =
        tween__mul(lean, tween__horner(arch, tween__splat(0.0527783f), 0.0390415f));
    terms->difference[3] = tween__scale(lean, 0.0513727f);
}

// Estrin's form, as its steps wait less for each other than Horner's.
TWEEN__KERNEL tween__wide tween__estrin(const tween__wide terms[4], tween__wide x,
                                        tween__wide square) {
    return tween__mul_add(tween__mul_add(terms[3], x, terms[2]), square,
                          tween__mul_add(terms[1], x, terms[0]));
}

// The second weight has the sign that takes the short way.
TWEEN__KERNEL void tween__slerp_weights(const tween__slerp_terms *terms, tween__wide dot,
                                        tween__wide weights[2]) {
    tween__wide x = tween__one_minus(tween__abs(dot)), square = tween__mul(x, x);
    tween__wide sum = tween__mul_add(tween__estrin(terms->sum + 1, x, square), square,
                                     tween__horner(terms->sum[0], x, 0.5f));
    tween__wide difference = tween__estrin(terms->difference, x, square);
    weights[0] = tween__sub(sum, difference);
    weights[1] = tween__xor(tween__add(sum, difference), tween__sign(dot));
}

// Half the terms do as well for a gentle turn, whose dot product is TWEEN__GENTLE or more.
TWEEN__KERNEL void tween__gentle_weights(tween__wide t, tween__wide dot, tween__wide weights[2]) {
    tween__wide arch = tween__mul(t, tween__one_minus(t)), x = tween__one_minus(dot);
    tween__wide slope = tween__mul(arch, tween__horner(arch, tween__splat(0.0947614f), 0.1879052f));
    tween__wide sum = tween__mul(x, tween__mul_add(slope, x, tween__scale(arch, 0.4984595f)));
    tween__wide lean =
        tween__mul(tween__sub(t, tween__splat(0.5f)), tween__scale(arch, 0.3472848f));
    tween__wide forward = tween__mul_add(lean, x, t);
    weights[0] = tween__add(tween__one_minus(forward), sum);
    weights[1] = tween__add(forward, sum);
}

// Turns a wide's worth of rotations `a` toward `b`. Lane i of the terms is for rotation i.
TWEEN__KERNEL void tween__slerp_wide(const tween__slerp_terms *terms, tween__wide a[4],
                                     const tween__wide b[4]) {
    tween__wide low = tween__add_pairs(tween__mul(a[0], b[0]), tween__mul(a[1], b[1]));
    tween__wide high = tween__add_pairs(tween__mul(a[2], b[2]), tween__mul(a[3], b[3]));
    tween__wide weights[2];
    tween__slerp_weights(terms, tween__add_pairs(low, high), weights);
    TWEEN__UNROLL
    for (int i = 0; i < 4; i++) {
        a[i] = tween__mul_add(a[i], tween__spread(weights[0], i),
                              tween__mul(b[i], tween__spread(weights[1], i)));
    }
}

TWEEN__KERNEL tween__quad tween__quad_weigh(tween__quad a, float of_a, tween__quad b, float of_b) {
    return tween__quad_add(tween__quad_mul(a, tween__quad_splat(of_a)),
                           tween__quad_mul(b, tween__quad_splat(of_b)));
}

TWEEN__KERNEL void tween__slerp_one_kernel(float *out, const float *a, const float *b, float t) {
    TWEEN__UNFUSED
    tween__wide weights[2];
    float dot = (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3]);
    tween__slerp_terms terms;
    tween__plan_slerp(&terms, tween__splat(t));
    tween__slerp_weights(&terms, tween__splat(dot), weights);
    tween__quad_store(out,
                      tween__quad_weigh(tween__quad_load(a), tween__first(weights[0]),
                                        tween__quad_load(b), tween__first(weights[1])),
                      4);
}
TWEEN__DISPATCH(void, , tween__slerp_one, (float *out, const float *a, const float *b, float t),
                (out, a, b, t))

// -- Sampling tracks ---------------------------------------------------------

// A place among keys: `t` of the way from one to the next, or 0 where its own value holds.
typedef struct tween__place {
    ptrdiff_t key; // as an int, clang would pack the two into one register
    float t;
} tween__place;

// NaN becomes 0, and infinity a time beyond every key.
TWEEN__HOT float tween__tame_time(float time) {
    uint32_t bits = tween__bits(time);
    if (tween__is_finite(time)) {
        return time;
    }
    return bits << 9 ? 0 : bits >> 31 ? TWEEN__BEFORE_KEYS : TWEEN__AFTER_KEYS;
}

TWEEN__HOT tween__place tween__place_at(const float *times, int count, ptrdiff_t key, float time) {
    tween__place place = {key, 0};
    if (key + 1 < count && time > times[key]) {
        place.t = (time - times[key]) / (times[key + 1] - times[key]);
    }
    return place;
}

TWEEN__HOT tween__place tween__place_among(const float *times, int count, float time) {
    return tween__place_at(times, count, tween__search(times, sizeof *times, count, time), time);
}

TWEEN__COLD tween__place tween__place_among_eased(const tween_key *keys, int count, float time) {
    int key = tween__find_key(keys, count, time, 0);
    tween__place place = {key, tween__key_progress(keys, count, key, time)};
    return place;
}

// A step comes `slack` seconds early.
TWEEN__HOT tween__place tween__place_in_track(const tween_clip *clip,
                                              const tween__clip_track *track, float time,
                                              float slack) {
    const float *times = tween__floats_at(clip, track->keys);
    bool steps = track->interpolation == TWEEN_KEYS_STEP;
    if (track->interpolation == TWEEN__EASED) {
        return tween__place_among_eased((const tween_key *)(const void *)times, track->count, time);
    }
    tween__place place = {
        tween__search(times, sizeof *times, track->count, steps ? time + slack : time), 0};
    return steps ? place : tween__place_at(times, track->count, place.key, time);
}

// A spline has two tangents between each value and the next.
TWEEN__HOT const float *tween__track_value(const tween_clip *clip, const tween__clip_track *track,
                                           size_t size, ptrdiff_t key) {
    return tween__floats_at(clip, track->values) +
           (size_t)key * (track->interpolation == TWEEN_KEYS_CUBIC ? 3 * size : size);
}

// glTF's Hermite spline, from a key's value to the next one's. Its tangents are per second.
TWEEN__HOT float tween__spline(const float *value, size_t size, float span, float t) {
    TWEEN__UNFUSED
    float out_tangent = value[size], in_tangent = value[2 * size], back = 1 - t;
    return tween__lerp(value[0], value[3 * size], t * t * (3 - 2 * t)) +
           span * t * back * (back * out_tangent - t * in_tangent);
}

// Of the `size` floats of a track's value, `count` from the `first` on.
TWEEN__HOT void tween__track_floats(const tween_clip *clip, const tween__clip_track *track,
                                    size_t size, tween__place place, size_t first, size_t count,
                                    float *out) {
    const float *value = tween__track_value(clip, track, size, place.key) + first;
    if (place.t == 0) {
        memcpy(out, value, count * sizeof *out);
    } else if (track->interpolation == TWEEN_KEYS_CUBIC) {
        const float *times = tween__floats_at(clip, track->keys) + place.key;
        float span = times[1] - times[0];
        for (size_t i = 0; i < count; i++) {
            out[i] = tween__spline(value + i, size, span, place.t);
        }
    } else {
        for (size_t i = 0; i < count; i++) {
            out[i] = tween__lerp(value[i], value[size + i], place.t);
        }
    }
}

TWEEN__COLD float tween__track_float(const tween_clip *clip, const tween__clip_track *track,
                                     size_t size, tween__place place, size_t index) {
    float value;
    tween__track_floats(clip, track, size, place, index, 1, &value);
    return value;
}

TWEEN__HOT void tween__track_rotation(const tween_clip *clip, const tween__clip_track *track,
                                      tween__place place, float q[4]) {
    const float *key = tween__track_value(clip, track, 4, place.key);
    if (track->interpolation == TWEEN_KEYS_CUBIC) {
        tween__track_floats(clip, track, 4, place, 0, 4, q);
        if (tween__is_zero_rotation(q)) { // on its way from a rotation to the same, negated
            memcpy(q, key, 4 * sizeof *q);
        }
        tween__normalise(q);
    } else if (place.t == 0) {
        memcpy(q, key, 4 * sizeof *q);
    } else {
        tween_slerp(q, key, key + 4, place.t); // an ease may overshoot the polynomial's range
    }
}

TWEEN__KERNEL float tween__cosine_kernel(float turns) {
    return tween__first(tween__cos_turns(tween__splat(turns)));
}
TWEEN__DISPATCH(float, return, tween__cosine, (float turns), (turns))

TWEEN__KERNEL float tween__sine_kernel(float turns) {
    return tween__first(tween__sin_turns(tween__splat(turns)));
}
TWEEN__DISPATCH(float, return, tween__sine, (float turns), (turns))

TWEEN__COLD void tween__turn_about(float q[4], int axis, double turns) {
    float half = (float)fmod(turns / 2, 1), turn[4] = {0, 0, 0, tween__cosine(half)};
    turn[axis] = tween__sine(half);
    tween__rotate(q, turn, q);
}

static void tween__sample_track(const tween_clip *clip, const tween__clip_track *track, float time,
                                float slack, tween_transform *bone) {
    tween__place place = tween__place_in_track(clip, track, time, slack);
    if (track->kind == TWEEN_ROTATION) {
        tween__track_rotation(clip, track, place, bone->q);
    } else if (tween__is_euler(track->kind)) {
        if (!track->turns_on) {
            memcpy(bone->q, tween__identity.q, sizeof bone->q);
        }
        tween__turn_about(bone->q, track->kind - TWEEN_EULER_X,
                          (double)tween__track_float(clip, track, 1, place, 0) / (2 * TWEEN__PI));
    } else {
        tween__track_floats(clip, track, 3, place, 0, 3,
                            track->kind == TWEEN_SCALE ? bone->s : bone->t);
    }
}

// The two keys of a linear rotation that `time` lies between, as places in its clip, and how far.
TWEEN__HOT float tween__find_arc(const tween_clip *clip, const tween__clip_track *track, float time,
                                 uint32_t *from, uint32_t *to) {
    tween__place place =
        tween__place_among(tween__floats_at(clip, track->keys), track->count, time);
    *from = track->values + 16 * (uint32_t)place.key;
    *to = *from + (place.key + 1 < track->count ? 16 : 0);
    return place.t;
}

// Plays a wide's worth of linear rotations.
TWEEN__KERNEL void tween__slerp_tracks(const tween_clip *clip, const tween__clip_track *tracks,
                                       float time, tween_transform *pose) {
    uint32_t from[TWEEN__WIDTH], to[TWEEN__WIDTH], offsets[TWEEN__WIDTH];
    float t[TWEEN__WIDTH];
    tween__wide a[4], b[4];
    tween__slerp_terms terms;
    for (int i = 0; i < TWEEN__WIDTH; i++) {
        t[i] = tween__find_arc(clip, tracks + i, time, from + i, to + i);
        offsets[i] = tween__part_offset(tracks[i].target, TWEEN_ROTATION);
    }
    tween__collect_quads(a, clip, from);
    tween__collect_quads(b, clip, to);
    tween__plan_slerp(&terms, tween__load(t));
    tween__slerp_wide(&terms, a, b);
    tween__place_quads(pose, offsets, a);
}

// For a clip with a wide's worth or more. The last wide may overlap the one before.
TWEEN__BEST void tween__slerp_all_tracks(const tween_clip *clip, float time,
                                         tween_transform *pose) {
    int last = clip->slerp_track_count - TWEEN__WIDTH;
    for (int first = 0; first < clip->slerp_track_count; first += TWEEN__WIDTH) {
        tween__slerp_tracks(clip, clip->tracks + (first < last ? first : last), time, pose);
    }
}

TWEEN__COLD void tween__sample_tracks(const tween_clip *clip, float time, float slack,
                                      tween_transform *pose) {
    int i = 0;
    if (clip->slerp_track_count >= TWEEN__WIDTH && TWEEN__CAN_RUN_BEST) {
        tween__slerp_all_tracks(clip, time, pose);
        i = clip->slerp_track_count;
    }
    for (; i < clip->slerp_track_count; i++) {
        uint32_t from, to;
        float t = tween__find_arc(clip, clip->tracks + i, time, &from, &to);
        tween__slerp_one(pose[clip->tracks[i].target].q, tween__floats_at(clip, from),
                         tween__floats_at(clip, to), t);
    }
    for (; i < clip->bone_track_count; i++) {
        tween__sample_track(clip, clip->tracks + i, time, slack, pose + clip->tracks[i].target);
    }
}

void tween_clip_sample_properties(const tween_clip *clip, float time, float *values) {
    if (!clip || !values) {
        return;
    }
    const tween_rig *rig = clip->rig;
    memcpy(values, rig->rest_values, (size_t)tween_rig_value_count(rig) * sizeof *values);
    for (int i = clip->bone_track_count; i < clip->track_count; i++) {
        const tween__clip_track *track = clip->tracks + i;
        size_t size = (size_t)tween__value_count(rig, track->target);
        tween__track_floats(clip, track, size,
                            tween__place_in_track(clip, track, tween__tame_time(time), 0), 0, size,
                            values + rig->first_values[track->target]);
    }
}

// -- Sampling rows -----------------------------------------------------------

// Most clips have evenly spaced keys, where a guess saves the search.
TWEEN__HOT tween__place tween__place_in_rows(const tween_clip *clip, float time) {
    const float *times = clip->times;
    float guess = (time - times[0]) * clip->rows_per_second;
    int row = guess > 0 && guess < (float)(clip->row_count - 1) ? (int)guess : 0;
    if (time < times[row] || time >= times[row + 1]) {
        row = tween__search(times, sizeof(float), clip->row_count, time);
    }
    return tween__place_at(times, clip->row_count, row, time);
}

// The last row stands in for the one after it.
TWEEN__HOT const float *tween__row_at(const tween_clip *clip, ptrdiff_t row) {
    return clip->rows + (size_t)(row - (row == clip->row_count)) * tween__row_size(clip);
}

TWEEN__KERNEL tween__quad tween__quad_lerp(const float *from, const float *to, tween__quad t) {
    tween__quad a = tween__quad_load(from);
    return tween__quad_add(a, tween__quad_mul(tween__quad_sub(tween__quad_load(to), a), t));
}

// `from` and `to` point into two rows, at the x of a wide's worth of `count` rotations.
TWEEN__KERNEL void tween__slerp_columns(tween__wide q[4], const float *from, const float *to,
                                        size_t count, float t, bool gentle) {
    tween__wide a[4], b[4], weights[2];
    TWEEN__UNROLL
    for (size_t i = 0; i < 4; i++) {
        a[i] = tween__load(from + i * count);
        b[i] = tween__load(to + i * count);
    }
    tween__wide xy = tween__mul_add(a[0], b[0], tween__mul(a[1], b[1]));
    tween__wide zw = tween__mul_add(a[2], b[2], tween__mul(a[3], b[3]));
    if (gentle) {
        tween__gentle_weights(tween__splat(t), tween__add(xy, zw), weights);
    } else {
        tween__slerp_terms terms;
        tween__plan_slerp(&terms, tween__splat(t));
        tween__slerp_weights(&terms, tween__add(xy, zw), weights);
    }
    TWEEN__UNROLL
    for (int i = 0; i < 4; i++) {
        q[i] = tween__mul_add(a[i], weights[0], tween__mul(b[i], weights[1]));
    }
    tween__transpose(q);
}

// Lanes past the last rotation work on whatever follows it, and are then overwritten by it.
TWEEN__KERNEL void tween__sample_rows(const tween_clip *clip, tween__place place,
                                      tween_transform *pose, bool gentle) {
    size_t rotations = (size_t)clip->rotation_count, vectors = (size_t)clip->vector_count;
    const float *from = tween__row_at(clip, place.key), *to = tween__row_at(clip, place.key + 1);
    const uint32_t *offsets = clip->offsets;
    for (size_t first = 0; first < rotations; first += TWEEN__WIDTH) {
        tween__wide q[4];
        tween__slerp_columns(q, from + first, to + first, rotations, place.t, gentle);
        tween__place_quads(pose, offsets + first, q);
    }
    for (size_t i = 0, at = 4 * rotations; i < vectors; i++, at += 3) {
        tween__quad vector = tween__quad_lerp(from + at, to + at, tween__quad_splat(place.t));
        tween__quad_store(tween__floats_at(pose, offsets[TWEEN__PADDED(rotations) + i]), vector, 3);
    }
}

TWEEN__KERNEL void tween__copy_four_wides(char *to, const char *from) {
    TWEEN__UNROLL
    for (size_t i = 0; i < 4; i++) {
        tween__store(to + i * sizeof(tween__wide), tween__load(from + i * sizeof(tween__wide)));
    }
}

// At these sizes the call to memcpy would be a good part of the work. The stores are aligned but
// for the first and the last, which overlap the others.
TWEEN__KERNEL void tween__copy_pose(tween_transform *pose, const tween_transform *base, int count) {
    size_t size = (size_t)count * sizeof *pose, wide = sizeof(tween__wide), step = 4 * wide;
    if (size < step) {
        memcpy(pose, base, size);
        return;
    }
    tween__store(pose, tween__load(base));
    for (size_t at = wide - (uintptr_t)pose % wide; at + step < size; at += step) {
        tween__copy_four_wides((char *)pose + at, (const char *)base + at);
    }
    tween__copy_four_wides((char *)pose + size - step, (const char *)base + size - step);
}

TWEEN__KERNEL void tween__sample_clip_kernel(const tween_clip *clip, float time, float slack,
                                             tween_transform *pose) {
    tween__place place = {0, 0};
    if (clip->row_count) {
        place = tween__place_in_rows(clip, time);
    }
    tween__copy_pose(pose, clip->base, clip->rig->bone_count);
    if (clip->has_sharp_turn) { // a loop for each, with no test inside
        tween__sample_rows(clip, place, pose, false);
    } else if (clip->row_count) {
        tween__sample_rows(clip, place, pose, true);
    }
    if (clip->bone_track_count) {
        tween__sample_tracks(clip, time, slack, pose);
    }
}
TWEEN__DISPATCH(void, , tween__sample_clip,
                (const tween_clip *clip, float time, float slack, tween_transform *pose),
                (clip, time, slack, pose))

void tween_clip_sample(const tween_clip *clip, float time, tween_transform *pose) {
    if (clip && pose) {
        tween__sample_clip(clip, tween__tame_time(time), 0, pose);
    }
}

// Writes whichever of a bone's translation and rotation the rows have.
static void tween__sample_bone_rows(const tween_clip *clip, tween__place place, int bone,
                                    tween_transform *out) {
    size_t rotations = (size_t)clip->rotation_count;
    const float *from = tween__row_at(clip, place.key), *to = tween__row_at(clip, place.key + 1);
    for (size_t i = 0; i < rotations; i++) {
        if (clip->offsets[i] == tween__part_offset(bone, TWEEN_ROTATION)) {
            float a[4], b[4];
            for (size_t k = 0; k < 4; k++) {
                a[k] = from[k * rotations + i];
                b[k] = to[k * rotations + i];
            }
            tween__slerp_one(out->q, a, b, place.t);
        }
    }
    for (size_t i = 0, at = 4 * rotations; i < (size_t)clip->vector_count; i++, at += 3) {
        if (clip->offsets[TWEEN__PADDED(rotations) + i] ==
            tween__part_offset(bone, TWEEN_TRANSLATION)) {
            tween__quad_store(out->t,
                              tween__quad_lerp(from + at, to + at, tween__quad_splat(place.t)), 3);
        }
    }
}

// One bone's translation and rotation.
static tween_transform tween__sample_bone(const tween_clip *clip, float time, int bone) {
    tween_transform out = clip->base[bone];
    if (clip->row_count) {
        tween__sample_bone_rows(clip, tween__place_in_rows(clip, time), bone, &out);
    }
    for (int i = 0; i < clip->bone_track_count; i++) {
        if (clip->tracks[i].target == bone) {
            tween__sample_track(clip, clip->tracks + i, time, 0, &out);
        }
    }
    return out;
}

// -- Blending ----------------------------------------------------------------
// Bones go a wide's worth at a time. As `out` may be an input, their rotations are read first;
// then all else is mixed, which spoils the rotations, and those are written last.

TWEEN__KERNEL void tween__blend_rotations(tween__wide q[4], const uint32_t *offsets,
                                          const tween_transform *a, const tween_transform *b,
                                          const tween__slerp_terms *terms) {
    tween__wide to[4];
    tween__collect_quads(q, tween__floats_at(a, offsetof(tween_transform, q)), offsets);
    tween__collect_quads(to, tween__floats_at(b, offsetof(tween_transform, q)), offsets);
    tween__slerp_wide(terms, q, to);
}

TWEEN__KERNEL tween__wide tween__lerp_at(const void *a, const void *b, size_t offset,
                                         tween__wide t) {
    tween__wide from = tween__load((const char *)a + offset);
    return tween__mul_add(tween__sub(tween__load((const char *)b + offset), from), t, from);
}

// Mixes the floats from byte `at` to byte `end`. The last wide may overlap the one before.
TWEEN__KERNEL void tween__lerp_floats(void *out, const void *a, const void *b, size_t at,
                                      size_t end, tween__wide t) {
    size_t last = end - sizeof t;
    tween__wide mixed = tween__lerp_at(a, b, last, t);
    for (; at < last; at += sizeof t) {
        tween__store((char *)out + at, tween__lerp_at(a, b, at, t));
    }
    tween__store((char *)out + last, mixed);
}

TWEEN__KERNEL void tween__blend_evenly_kernel(const tween_rig *rig, tween_transform *out,
                                              const tween_transform *a, const tween_transform *b,
                                              float t) {
    size_t end = (size_t)rig->bone_count * sizeof *out, step = TWEEN__WIDTH * sizeof *out;
    const uint32_t *offsets = rig->offsets;
    tween__slerp_terms terms;
    tween__plan_slerp(&terms, tween__splat(t));
    for (size_t at = 0; at < end; at += step, offsets += TWEEN__WIDTH) {
        tween__wide q[4];
        tween__blend_rotations(q, offsets, a, b, &terms);
        tween__lerp_floats(out, a, b, at, at + step < end ? at + step : end, tween__splat(t));
        tween__place_quads(tween__floats_at(out, offsetof(tween_transform, q)), offsets, q);
    }
}
TWEEN__DISPATCH(void, , tween__blend_evenly,
                (const tween_rig *rig, tween_transform *out, const tween_transform *a,
                 const tween_transform *b, float t),
                (rig, out, a, b, t))

// For each of a wide's worth of bones, how far its t, its q and its s go toward another pose.
typedef struct tween__shares {
    float of[3][TWEEN__WIDTH];
} tween__shares;

TWEEN__HOT int tween__lanes_from(const tween_rig *rig, int first) {
    return rig->bone_count - first < TWEEN__WIDTH ? rig->bone_count - first : TWEEN__WIDTH;
}

TWEEN__KERNEL void tween__blend_quad(tween_transform *out, const tween_transform *a,
                                     const tween_transform *b, size_t offset, float t) {
    tween__quad from = tween__quad_load(tween__floats_at(a, offset)),
                to = tween__quad_load(tween__floats_at(b, offset));
    tween__quad_store(tween__floats_at(out, offset), tween__quad_weigh(from, 1 - t, to, t), 4);
}

TWEEN__KERNEL void tween__blend_shares_kernel(const tween_rig *rig, int first, tween_transform *out,
                                              const tween_transform *a, const tween_transform *b,
                                              const tween__shares *shares) {
    const uint32_t *offsets = rig->offsets + first;
    tween__wide q[4];
    tween__slerp_terms terms;
    tween__plan_slerp(&terms, tween__load(shares->of[TWEEN_ROTATION]));
    tween__blend_rotations(q, offsets, a, b, &terms);
    for (int i = 0; i < tween__lanes_from(rig, first); i++) {
        tween__blend_quad(out, a, b, offsets[i], shares->of[TWEEN_TRANSLATION][i]);
        tween__blend_quad(out, a, b, offsets[i] + sizeof *out - sizeof(tween__quad),
                          shares->of[TWEEN_SCALE][i]);
    }
    tween__place_quads(tween__floats_at(out, offsetof(tween_transform, q)), offsets, q);
}
TWEEN__DISPATCH(void, , tween__blend_shares,
                (const tween_rig *rig, int first, tween_transform *out, const tween_transform *a,
                 const tween_transform *b, const tween__shares *shares),
                (rig, first, out, a, b, shares))

TWEEN__HOT float tween__masked(float weight, const float *mask, int bone) {
    return mask ? weight * tween__clamp01(mask[bone]) : weight;
}

static void tween__blend_masked(const tween_rig *rig, tween_transform *out,
                                const tween_transform *a, const tween_transform *b, float weight,
                                const float *mask) {
    for (int first = 0; first < rig->bone_count; first += TWEEN__WIDTH) {
        tween__shares shares = {{{0}}};
        for (int i = 0; i < tween__lanes_from(rig, first); i++) {
            shares.of[0][i] = shares.of[1][i] = shares.of[2][i] =
                tween__masked(weight, mask, first + i);
        }
        tween__blend_shares(rig, first, out, a, b, &shares);
    }
}

void tween_pose_blend(const tween_rig *rig, tween_transform *out, const tween_transform *a,
                      const tween_transform *b, float weight, const float *mask) {
    if (!rig || !out || !a || !b) {
        return;
    }
    weight = tween__clamp01(weight);
    if (mask) {
        tween__blend_masked(rig, out, a, b, weight, mask);
    } else if (weight < 1) {
        tween__blend_evenly(rig, out, a, b, weight);
    } else {
        memmove(out, b, (size_t)rig->bone_count * sizeof *out);
    }
}

// -- Adding ------------------------------------------------------------------

// The rotation that takes `from` to `to`, in the frame of `from`.
static void tween__rotation_between(float out[4], const float from[4], const float to[4]) {
    float back[4] = {-from[0], -from[1], -from[2], from[3]};
    tween__rotate(out, back, to);
}

// Scales multiply, unless the reference's is 0 and so has no ratio.
static tween_transform tween__add_bone(tween_transform bone, const tween_transform *to,
                                       const tween_transform *from, float weight) {
    TWEEN__UNFUSED
    for (int i = 0; i < 3; i++) {
        float growth = (to->s[i] - from->s[i]) * weight;
        bone.t[i] += (to->t[i] - from->t[i]) * weight;
        bone.s[i] += from->s[i] != 0 ? growth * bone.s[i] / from->s[i] : growth;
    }
    if (weight > 0 && !tween__are_near(to->q, from->q, 4, 0)) {
        float turn[4];
        tween__rotation_between(turn, from->q, to->q);
        tween__slerp_one(turn, tween__identity.q, turn, weight);
        tween__rotate(bone.q, bone.q, turn);
    }
    return bone;
}

void tween_pose_add(const tween_rig *rig, tween_transform *out, const tween_transform *a,
                    const tween_transform *b, const tween_transform *reference, float weight,
                    const float *mask) {
    if (!rig || !out || !a || !b) {
        return;
    }
    reference = reference ? reference : rig->rest;
    for (int i = 0; i < rig->bone_count; i++) {
        out[i] = tween__add_bone(a[i], b + i, reference + i,
                                 tween__masked(tween__clamp01(weight), mask, i));
    }
}

// -- Matrices ----------------------------------------------------------------

// The matrices of a wide's worth of bones in their parents, by column and row.
TWEEN__KERNEL void tween__local_matrices(tween__wide local[4][4], const tween_transform *pose,
                                         const uint32_t *offsets) {
    tween__wide q[4], s[4], twice[3], square[3];
    tween__gather(q, tween__floats_at(pose, offsetof(tween_transform, q)), offsets);
    tween__gather(s, tween__floats_at(pose, sizeof *pose - sizeof(tween__quad)), offsets);
    TWEEN__UNROLL
    for (int i = 0; i < 3; i++) {
        twice[i] = tween__add(q[i], q[i]);
        square[i] = tween__mul(q[i], twice[i]);
    }
    TWEEN__UNROLL
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3, k = (i + 2) % 3;
        tween__wide shared = tween__mul(q[i], twice[j]), skew = tween__mul(q[3], twice[k]);
        local[i][i] = tween__mul(tween__one_minus(tween__add(square[j], square[k])), s[1 + i]);
        local[i][j] = tween__mul(tween__add(shared, skew), s[1 + i]);
        local[j][i] = tween__mul(tween__sub(shared, skew), s[1 + j]);
    }
    tween__gather(local[3], pose, offsets);
}

// Multiplies a parent's matrix by that of one lane, as many columns at a time as a wide holds.
// Adding -0 changes no bit.
TWEEN__KERNEL void tween__place_bone(float *out, const float *parent, tween__wide local[4][4],
                                     int lane) {
    enum { COLUMNS = TWEEN__WIDTH / 4 };
    tween__quad origin = tween__quad_load(parent + 12);
    tween__wide axes[3];
    TWEEN__UNROLL
    for (size_t k = 0; k < 3; k++) {
        axes[k] = tween__load_twice(parent + 4 * k);
    }
    TWEEN__UNROLL
    for (size_t c = 0; c < 4; c += COLUMNS) {
        tween__wide terms[3];
        TWEEN__UNROLL
        for (int k = 0; k < 3; k++) {
            tween__wide entries = tween__halves(local[c][k], local[c + COLUMNS - 1][k], lane / 4);
            terms[k] = tween__mul(axes[k], tween__spread(entries, lane % 4));
        }
        if (c + COLUMNS == 4) {
            terms[2] = tween__add(
                terms[2], tween__join(COLUMNS > 1 ? tween__quad_splat(-0.0f) : origin, origin));
        }
        tween__store(out + 4 * c, tween__add(tween__add(terms[0], terms[1]), terms[2]));
    }
}

TWEEN__KERNEL void tween__matrices_kernel(const tween_rig *rig, const tween_transform *pose,
                                          float *model) {
    static const float identity[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    const int32_t *link = rig->links;
    const uint32_t *order = rig->order;
    for (size_t i = 0; i < (size_t)rig->bone_count; i++) { // the order of writing is hard to guess
        TWEEN__PREFETCH(model + 16 * i);
    }
    for (int left = rig->bone_count; left > 0; left -= TWEEN__WIDTH, order += TWEEN__WIDTH) {
        tween__wide local[4][4];
        tween__local_matrices(local, pose, order);
        TWEEN__UNROLL
        for (int lane = 0; lane < TWEEN__WIDTH; lane++, link += 2) {
            if (lane == left) {
                return;
            }
            const float *parent = link[1] < 0 ? identity : model + 16 * (size_t)link[1];
            tween__place_bone(model + 16 * (size_t)link[0], parent, local, lane);
        }
    }
}
TWEEN__DISPATCH(void, , tween__matrices,
                (const tween_rig *rig, const tween_transform *pose, float *model),
                (rig, pose, model))

void tween_pose_matrices(const tween_rig *rig, const tween_transform *pose, float *model) {
    if (rig && pose && model) {
        tween__matrices(rig, pose, model);
    }
}

#endif // TWEEN_NO_CLIPS

#ifndef TWEEN_NO_CLIPS

// == Layers ==================================================================
// An animator is a list of playbacks, each a clip with a time and a weight. This section turns the
// list into a pose, and knows nothing of what moves those two numbers.

#define TWEEN__MAX_PLAYBACKS 64
#define TWEEN__CACHE_LINE 64
#define TWEEN__STACK_BONES 256 // a larger rig gets its spare pose from the animator

typedef struct tween__playback {
    struct tween__playback *next; // by layer, then the additive ones last, then by age
    const tween_clip *clip;       // NULL while it is free
    float time, weight;
    const float *mask;
    int layer;
    bool additive, backward, sync;
    bool leaving; // it goes when its fade ends...
    bool cut;     // ...or when the present command does
    uint64_t age;
    const tween_transform *reference;

    uint64_t clock, fade; // the handles of the tweens of its time and of its weight
    uint64_t stand_in;    // of a clock without callbacks, to take over when it is replaced
    tween_marker_callback *on_marker;
    tween_callback *on_complete;
    float fade_out, speed; // the speed as asked, before keeping in phase
    tween_ease fade_ease;

    float motion_share; // these two as they were when root motion was last gathered
    int64_t playhead;
} tween__playback;

// A turn about the animator's one axis, and then a move.
typedef struct tween__stride {
    double move[3], turns;
} tween__stride;

// All that evaluating one clip reads is in one cache line: the end of this, and the start of the
// first playback, which follows it.
struct tween_animator {
    tween_world *world; // NULL once it has ended
    uint64_t pulse; // the handle of a timer that hears of the end of each update, and of the world
    uint64_t ages;
    int capacity, promised;
    bool closing;
    tween__playback
        *playbacks;     // one more than the capacity, for a clip to start before another goes
    uint64_t *bindings; // of each property: the handle of a timer whose `user` is the variable
    tween_transform *spare;
    tween__stride motion;
    void *allocation;

    tween__playback *first;
    const tween_rig *rig;
    int root; // -1 without root motion
    uint32_t root_motion;
};

// A run of playbacks that share out one layer's weight: all of that layer but the additive ones.
typedef struct tween__layer {
    const tween__playback *first, *end;
    float total, scale; // of their weights, and what brings that down to 1
    bool masked;
} tween__layer;

TWEEN__HOT tween__layer tween__layer_from(const tween__playback *first) {
    tween__layer layer = {first, first, 0, 1, false};
    for (; layer.end && layer.end->layer == first->layer && !layer.end->additive;
         layer.end = layer.end->next) {
        layer.total += layer.end->weight > 0 ? layer.end->weight : 0;
        layer.masked = layer.masked || layer.end->mask;
    }
    if (layer.total > 1) {
        layer.scale = 1 / layer.total;
    }
    return layer;
}

// A playback's weight on a bone, if it has a channel for any of these parts, or for 0 on a
// property.
TWEEN__HOT float tween__weight_on(const tween__playback *playback, float scale, int target,
                                  unsigned parts) {
    float weight = tween__clamp01(playback->weight * scale);
    if (!parts) {
        return playback->clip->property_tracks[target] ? weight : 0;
    }
    return playback->clip->parts[target] & parts ? tween__masked(weight, playback->mask, target)
                                                 : 0;
}

// A layer's clips are blended in one at a time. Each goes so far toward its own value that its
// weight is left of it when the later ones have taken theirs.
TWEEN__HOT float tween__share_of(const tween__layer *layer, const tween__playback *playback,
                                 int target, unsigned parts) {
    float weight = tween__weight_on(playback, layer->scale, target, parts), left = 1;
    for (playback = playback->next; weight > 0 && playback != layer->end;
         playback = playback->next) {
        left -= tween__weight_on(playback, layer->scale, target, parts);
    }
    return left == 1 ? weight : weight < left ? weight / left : 1;
}

// As with edges, rounding must not put off a step until the next frame.
#define TWEEN__STEP_SLACK ((float)TWEEN__SLACK / (float)TWEEN__SECOND)

TWEEN__HOT void tween__sample_playback(const tween__playback *playback, tween_transform *pose) {
    tween__sample_clip(playback->clip, playback->time, TWEEN__STEP_SLACK, pose);
}

// Below the lowest layer there is only the rest pose, which is also what a clip gives where it has
// no channel. So whole poses can be blended.
TWEEN__HOT void tween__blend_lowest_layer(const tween_rig *rig, const tween__layer *layer,
                                          tween_transform *pose, tween_transform *spare) {
    TWEEN__UNFUSED
    float so_far = layer->total < 0.999999f ? 1 - layer->total : 0;
    const tween_transform *below = rig->rest;
    for (const tween__playback *playback = layer->first; playback != layer->end;
         playback = playback->next) {
        if (playback->weight > 0) {
            tween__sample_playback(playback, so_far > 0 ? spare : pose);
            if (so_far > 0) {
                tween_pose_blend(rig, pose, below, spare,
                                 playback->weight / (so_far + playback->weight), NULL);
            }
            so_far += playback->weight;
            below = pose;
        }
    }
}

static void tween__blend_playback(const tween__layer *layer, const tween__playback *playback,
                                  tween_transform *pose, const tween_transform *own) {
    const tween_rig *rig = playback->clip->rig;
    for (int first = 0; first < rig->bone_count; first += TWEEN__WIDTH) {
        tween__shares shares = {{{0}}};
        for (int i = 0; i < tween__lanes_from(rig, first); i++) {
            for (int part = 0; part < 3 && playback->clip->parts[first + i]; part++) {
                shares.of[part][i] = tween__share_of(layer, playback, first + i, 1U << part);
            }
        }
        tween__blend_shares(rig, first, pose, pose, own, &shares);
    }
}

static void tween__blend_layer(const tween__layer *layer, tween_transform *pose,
                               tween_transform *spare) {
    for (const tween__playback *playback = layer->first; playback != layer->end;
         playback = playback->next) {
        if (playback->weight > 0) {
            tween__sample_playback(playback, spare);
            tween__blend_playback(layer, playback, pose, spare);
        }
    }
}

// Where it has no channel it does not differ from its reference.
static void tween__add_playback(const tween__playback *playback, tween_transform *pose,
                                tween_transform *spare) {
    const tween_clip *clip = playback->clip;
    const tween_transform *reference = playback->reference ? playback->reference : clip->rig->rest;
    tween__sample_playback(playback, spare);
    for (int bone = 0; bone < clip->rig->bone_count; bone++) {
        for (int part = 0; part < 3; part++) {
            uint32_t offset = tween__part_offset(bone, part);
            if (!(clip->parts[bone] >> part & 1)) {
                memcpy(tween__floats_at(spare, offset), tween__floats_at(reference, offset),
                       part == TWEEN_ROTATION ? sizeof spare->q : sizeof spare->t);
            }
        }
    }
    tween_pose_add(clip->rig, pose, pose, spare, reference, playback->weight, playback->mask);
}

static void tween__compose(const tween_animator *animator, tween_transform *pose) {
    tween_transform on_stack[TWEEN__STACK_BONES],
        *spare = animator->rig->bone_count > TWEEN__STACK_BONES ? animator->spare : on_stack;
    const tween__playback *playback = animator->first;
    tween__layer layer = tween__layer_from(playback);
    if (layer.total > 0 && !layer.masked) {
        tween__blend_lowest_layer(animator->rig, &layer, pose, spare);
        playback = layer.end;
    } else {
        memcpy(pose, animator->rig->rest, (size_t)animator->rig->bone_count * sizeof *pose);
    }
    while (playback) {
        if (playback->additive) {
            tween__add_playback(playback, pose, spare);
            playback = playback->next;
        } else {
            layer = tween__layer_from(playback);
            tween__blend_layer(&layer, pose, spare);
            playback = layer.end;
        }
    }
}

static void tween__blend_property(const tween__playback *playback, int property, float share,
                                  float *values) {
    TWEEN__UNFUSED
    const tween_clip *clip = playback->clip;
    const tween__clip_track *track = clip->tracks + (clip->property_tracks[property] - 1);
    const float *rest = clip->rig->rest_values + clip->rig->first_values[property];
    size_t size = (size_t)tween__value_count(clip->rig, property);
    tween__place place = tween__place_in_track(clip, track, playback->time, TWEEN__STEP_SLACK);
    for (size_t i = 0; i < size; i++) {
        float own = tween__track_float(clip, track, size, place, i);
        values[i] = playback->additive ? values[i] + (own - rest[i]) * share
                                       : tween_lerp(values[i], own, share);
    }
}

static void tween__compose_property(const tween_animator *animator, int property, float *values) {
    const tween_rig *rig = animator->rig;
    tween__layer layer = tween__layer_from(NULL);
    memcpy(values, rig->rest_values + rig->first_values[property],
           (size_t)tween__value_count(rig, property) * sizeof *values);
    for (const tween__playback *playback = animator->first; playback; playback = playback->next) {
        if (!playback->additive && (!layer.first || layer.first->layer != playback->layer)) {
            layer = tween__layer_from(playback);
        }
        float share = playback->additive ? tween__weight_on(playback, 1, property, 0)
                                         : tween__share_of(&layer, playback, property, 0);
        if (share > 0 && playback->clip->property_tracks[property]) {
            tween__blend_property(playback, property, share, values);
        }
    }
}

void tween_animator_evaluate_properties(const tween_animator *animator, float *values) {
    for (int i = 0; animator && values && i < animator->rig->property_count; i++) {
        tween__compose_property(animator, i, values + animator->rig->first_values[i]);
    }
}

// == Root motion =============================================================
// A root's transform is split into a stride, which the character takes, and what is left for the
// pose. Strides between two playheads chain exactly, so the frame rate cannot matter.

enum {
    TWEEN__MOVES = TWEEN_MOVE_X | TWEEN_MOVE_Y | TWEEN_MOVE_Z,
    TWEEN__TURNS = TWEEN_TURN_X | TWEEN_TURN_Y | TWEEN_TURN_Z
};

static const tween__stride tween__no_stride = {{0, 0, 0}, 0};

// 0 for x or for no turn, 1 for y, 2 for z: the turns are the three highest bits.
static int tween__turn_axis(const tween_animator *animator) {
    return (int)(animator->root_motion / TWEEN_TURN_Y);
}

TWEEN__COLD tween__stride tween__chain(int axis, tween__stride first, tween__stride then) {
    TWEEN__UNFUSED
    int i = (axis + 1) % 3, j = (axis + 2) % 3;
    double c = (double)tween__cosine((float)first.turns),
           s = (double)tween__sine((float)first.turns);
    first.move[axis] += then.move[axis];
    first.move[i] += c * then.move[i] - s * then.move[j];
    first.move[j] += s * then.move[i] + c * then.move[j];
    first.turns += then.turns;
    first.turns -= floor(first.turns + 0.5);
    return first;
}

static tween__stride tween__undo(int axis, tween__stride stride) {
    tween__stride unturn = {{0, 0, 0}, -stride.turns};
    tween__stride unmove = {{-stride.move[0], -stride.move[1], -stride.move[2]}, 0};
    return tween__chain(axis, unturn, unmove);
}

static tween__stride tween__repeat(int axis, tween__stride stride, int64_t times) {
    tween__stride sum = tween__no_stride;
    stride = times < 0 ? tween__undo(axis, stride) : stride;
    for (; times; times /= 2, stride = tween__chain(axis, stride, stride)) {
        sum = times % 2 ? tween__chain(axis, sum, stride) : sum;
    }
    return sum;
}

// How far a rotation of the root is turned from its rest about the axis.
static double tween__heading(const tween_animator *animator, const float q[4]) {
    const float *rest = animator->rig->rest[animator->root].q;
    float turn[4] = {-rest[0], -rest[1], -rest[2], rest[3]};
    if (!(animator->root_motion & TWEEN__TURNS)) {
        return 0;
    }
    tween__rotate(turn, q, turn);
    return 2 * tween__atan2_turns((double)turn[tween__turn_axis(animator)], (double)turn[3]);
}

static void tween__pin_root(const tween_animator *animator, tween_transform *root) {
    for (int i = 0; i < 3; i++) {
        root->t[i] =
            animator->root_motion >> i & 1 ? animator->rig->rest[animator->root].t[i] : root->t[i];
    }
    tween__turn_about(root->q, tween__turn_axis(animator), -tween__heading(animator, root->q));
}

// What takes the pinned root to where the clip has it, `position` ticks into a cycle.
static tween__stride tween__stride_at(const tween_animator *animator,
                                      const tween__playback *playback, int64_t position) {
    float time = playback->backward ? playback->clip->duration - tween__seconds(position)
                                    : tween__seconds(position);
    tween_transform root = tween__sample_bone(playback->clip, time, animator->root);
    tween__stride place = {{0, 0, 0}, tween__heading(animator, root.q)}, pin = tween__no_stride;
    for (int i = 0; i < 3; i++) {
        if (animator->root_motion >> i & 1) {
            place.move[i] = (double)root.t[i];
            pin.move[i] = -(double)animator->rig->rest[animator->root].t[i];
        }
    }
    return tween__chain(tween__turn_axis(animator), place, pin);
}

// Where in its cycle a clock is at this playhead.
static int64_t tween__position_at(const tween__node *clock, int64_t playhead) {
    int64_t length = tween__length(clock), position = playhead % length;
    return tween__loop_kind(clock) == TWEEN_YOYO && playhead / length % 2 ? length - position
                                                                          : position;
}

// A loop that restarts carries on from where the last cycle ended.
static tween__stride tween__stride_to(const tween_animator *animator,
                                      const tween__playback *playback, const tween__node *clock,
                                      int64_t playhead) {
    int axis = tween__turn_axis(animator);
    int64_t length = tween__length(clock), cycles = playhead / length - playback->playhead / length;
    tween__stride stride = tween__undo(
        axis, tween__stride_at(animator, playback, tween__position_at(clock, playback->playhead)));
    if (cycles && tween__loop_kind(clock) != TWEEN_YOYO) {
        tween__stride cycle =
            tween__chain(axis, tween__stride_at(animator, playback, length),
                         tween__undo(axis, tween__stride_at(animator, playback, 0)));
        stride = tween__chain(axis, stride, tween__repeat(axis, cycle, cycles));
    }
    return tween__chain(axis, stride,
                        tween__stride_at(animator, playback, tween__position_at(clock, playhead)));
}

// How much of the root a playback has, when the layers above have taken theirs.
static float tween__motion_share(const tween_animator *animator, const tween__playback *playback) {
    unsigned parts = (animator->root_motion & TWEEN__MOVES ? 1U << TWEEN_TRANSLATION : 0) |
                     (animator->root_motion & TWEEN__TURNS ? 1U << TWEEN_ROTATION : 0);
    float share = 0;
    for (const tween__playback *other = animator->first; other;) {
        tween__layer layer = tween__layer_from(other);
        for (; other != layer.end; other = other->next) {
            share = tween_lerp(share, other == playback ? 1.0f : 0.0f,
                               tween__share_of(&layer, other, animator->root, parts));
        }
        other = other && other->additive ? other->next : other;
    }
    return share;
}

TWEEN__COLD tween__node *tween__own_node(const tween_animator *animator, uint64_t bits) {
    tween_id id = {animator->world, bits};
    return tween__find(id);
}

static int64_t tween__clip_playhead(const tween_world *world, const tween__node *clock) {
    return tween__earlier(tween__later(tween__playhead(world, clock), 0), tween__span(clock));
}

// Adds up the strides since the last call, each by its mean share. That is exact for a steady pace
// under a linear fade, as there is a call wherever a fade starts or ends.
TWEEN__COLD void tween__gather_motion(tween_animator *animator) {
    TWEEN__UNFUSED
    tween__stride sum = tween__no_stride;
    for (tween__playback *playback = animator->first; playback; playback = playback->next) {
        const tween__node *clock = tween__own_node(animator, playback->clock);
        int64_t playhead =
            clock ? tween__clip_playhead(animator->world, clock) : playback->playhead;
        float share = tween__motion_share(animator, playback);
        double mean = ((double)share + (double)playback->motion_share) / 2;
        if (clock && playhead != playback->playhead && mean > 0) {
            tween__stride stride = tween__stride_to(animator, playback, clock, playhead);
            for (int i = 0; i < 3; i++) {
                sum.move[i] += mean * stride.move[i];
            }
            sum.turns += mean * stride.turns;
        }
        playback->playhead = playhead;
        playback->motion_share = share;
    }
    animator->motion = tween__chain(tween__turn_axis(animator), animator->motion, sum);
}

TWEEN__COLD void tween__evaluate_layers(const tween_animator *animator, tween_transform *pose) {
    tween__compose(animator, pose);
    if (animator->root >= 0) {
        tween__pin_root(animator, pose + animator->root);
    }
}

void tween_animator_evaluate(const tween_animator *animator, tween_transform *pose) {
    if (!animator || !pose) {
        return;
    }
    const tween__playback *only = animator->first;
    if (only && !only->next && !only->mask && !only->additive && only->weight >= 1 &&
        animator->root < 0) {
        tween__sample_playback(only, pose);
    } else {
        tween__evaluate_layers(animator, pose);
    }
}

// == Animators ===============================================================
// Each playback's time and weight are the targets of tweens that the animator owns. Making a tween
// pays the calls that are owed, and those may do anything to the animator. So a command first makes
// all its tweens, and only then ends any of the user's.

static void tween__bring_up_to_date(const tween_animator *animator, uint64_t bits) {
    const tween__node *node = tween__own_node(animator, bits);
    if (node && tween__has(node, TWEEN__MOVING) && tween__values_lag(animator->world)) {
        tween__write_at(animator->world, node, tween__instant(animator->world, node));
    }
}

// Comes before and after whatever changes a weight at a stroke, or the list.
static void tween__settle(tween_animator *animator) {
    for (const tween__playback *playback = animator->first; playback; playback = playback->next) {
        tween__bring_up_to_date(animator, playback->clock);
        tween__bring_up_to_date(animator, playback->fade);
    }
    if (animator->root >= 0) {
        tween__gather_motion(animator);
    }
}

// -- Keeping in phase --------------------------------------------------------

// The clock of a playback that keeps in phase on this layer, or NULL.
static tween__node *tween__clock_in_phase(const tween_animator *animator,
                                          const tween__playback *playback, int layer) {
    tween__node *clock = playback->sync && playback->layer == layer
                             ? tween__own_node(animator, playback->clock)
                             : NULL;
    return clock && tween__length(clock) && !tween__has(clock, TWEEN__DONE) ? clock : NULL;
}

// The playhead at which `clock` is as far through its cycle as `leader`, or through a yoyo's two.
static int64_t tween__playhead_in_phase(const tween_world *world, const tween__node *clock,
                                        const tween__node *leader) {
    bool yoyo = tween__loop_kind(clock) == TWEEN_YOYO && tween__loop_kind(leader) == TWEEN_YOYO;
    int64_t period = tween__length(clock) << yoyo, leaders = tween__length(leader) << yoyo;
    double phase = (double)(tween__clip_playhead(world, leader) % leaders) / (double)leaders;
    return tween__clip_playhead(world, clock) / period * period + (int64_t)(phase * (double)period);
}

// A trace of weight lets clips that have none keep their plain mean.
static double tween__mean_duration(const tween_animator *animator, int layer) {
    TWEEN__UNFUSED
    double durations = 0, weights = 0;
    for (const tween__playback *playback = animator->first; playback; playback = playback->next) {
        const tween__node *clock = tween__clock_in_phase(animator, playback, layer);
        if (clock) {
            double weight = (double)(playback->weight > 1e-20f ? playback->weight : 1e-20f);
            durations += weight * (double)clock->duration;
            weights += weight;
        }
    }
    return durations / weights;
}

// Gives each clip that is in phase the speed at which its cycle takes its layer's mean duration.
static void tween__set_pace(const tween_animator *animator) {
    for (const tween__playback *playback = animator->first; playback; playback = playback->next) {
        tween__node *clock = tween__clock_in_phase(animator, playback, playback->layer);
        double stretch =
            clock ? (double)clock->duration / tween__mean_duration(animator, playback->layer) : 0;
        float speed =
            (float)tween__clamp((double)playback->speed * stretch, 0, (double)TWEEN__MAX_SPEED);
        if (clock && clock->speed != speed) {
            tween__halt(animator->world, clock);
            clock->speed = speed;
            tween__proceed(animator->world, clock);
        }
    }
}

static void tween__copy_control(tween_world *world, tween__node *clock, const tween__node *leader) {
    int64_t playhead = tween__playhead_in_phase(world, clock, leader),
            length = tween__length(clock);
    int64_t gap = (playhead - tween__clip_playhead(world, clock) + length) % length;
    tween__halt(world, clock);
    tween__set(clock, TWEEN__PAUSED, tween__has(leader, TWEEN__PAUSED));
    if (tween__has(clock, TWEEN__BACKWARD) != tween__has(leader, TWEEN__BACKWARD)) {
        tween__turn(world, clock);
    }
    if (gap > TWEEN__SLACK && gap < length - TWEEN__SLACK) { // a seek could lose a marker
        tween__seek(world, clock, playhead);
    }
    tween__proceed(world, clock);
}

// Has the others in phase with a playback do as it does.
static void tween__lead(const tween_animator *animator, const tween__playback *leader) {
    const tween__node *leading = tween__clock_in_phase(animator, leader, leader->layer);
    for (tween__playback *playback = animator->first; leading && playback;
         playback = playback->next) {
        tween__node *clock = tween__clock_in_phase(animator, playback, leader->layer);
        if (clock && playback != leader) {
            playback->speed = leader->speed;
            tween__copy_control(animator->world, clock, leading);
        }
    }
    tween__set_pace(animator);
}

// -- An animator's own tweens ------------------------------------------------

static tween_opts tween__own_opts(const tween_animator *animator, float duration) {
    tween_opts opts;
    memset(&opts, 0, sizeof opts);
    opts.duration = duration;
    opts.world = animator->world;
    return opts;
}

static tween__motion tween__owned_by(tween_animator *animator, bool internal) {
    tween__motion motion;
    memset(&motion, 0, sizeof motion);
    motion.owner = animator;
    motion.internal = internal;
    return motion;
}

// Without a target it is a timer. NULL if it is refused.
TWEEN__COLD tween__node *tween__make_owned(const char *call, const tween__motion *motion,
                                           float *target, float from, float to,
                                           const tween_opts *opts) {
    tween__request request = target ? tween__ask(call, TWEEN__FLOAT, target, &from, &to)
                                    : tween__ask(call, TWEEN__WAIT, NULL, NULL, NULL);
    tween_world *world = opts->world;
    request.motion = motion;
    tween_id id = {world, tween__make(&request, opts).bits};
    return tween__find(id);
}

// A paused timer that is too slow ever to end. Its handle's bits, or 0.
static uint64_t tween__make_timer(tween_animator *animator, const char *call, void *user) {
    tween__motion motion = tween__owned_by(animator, true);
    tween_opts opts = tween__own_opts(animator, TWEEN__MAX_SECONDS);
    opts.paused = true;
    opts.user = user;
    tween__node *timer = tween__make_owned(call, &motion, NULL, 0, 0, &opts);
    if (timer) {
        timer->speed = 1e-6f;
    }
    return timer ? timer->bits : 0;
}

// An animator hears of each update only once it has a use for that.
static void tween__start_pulse(const tween_animator *animator) {
    tween__node *pulse = tween__own_node(animator, animator->pulse);
    tween__set(pulse, TWEEN__PAUSED, false);
    tween__proceed(animator->world, pulse);
}

// Forgets the handle first, so that the animator takes no notice of the ending.
TWEEN__COLD void tween__drop_owned(const tween_animator *animator, uint64_t *bits) {
    tween__node *node = tween__own_node(animator, *bits);
    *bits = 0;
    if (node) {
        tween__drop_root(animator->world, node);
    }
}

// A growing world has promised its room; a fixed one has what is free.
static bool tween__has_room(const tween_world *world, int count) {
    for (tween__ref ref = world->node_pools[0].free; world->fixed && ref && count > 0; count--) {
        ref = tween__at(world, ref)->lane;
    }
    return !world->fixed || count <= 0;
}

// Returns the new fade, or NULL if the weight had to be set at once.
TWEEN__COLD tween__node *tween__fade_to(tween_animator *animator, const char *call,
                                        tween__playback *playback, float weight, float duration,
                                        tween_ease ease) {
    tween__motion motion = tween__owned_by(animator, true);
    tween_opts opts = tween__own_opts(animator, duration);
    opts.ease = ease;
    tween__drop_owned(animator, &playback->fade);
    tween__node *fade = duration > 0 ? tween__make_owned(call, &motion, &playback->weight,
                                                         playback->weight, weight, &opts)
                                     : NULL;
    playback->fade = fade ? fade->bits : 0;
    playback->weight = fade ? playback->weight : weight;
    return fade;
}

// A clip played backward has a clock that runs forward from its end, so that it can loop for ever.
static tween__node *tween__make_clock(const char *call, tween__motion *motion,
                                      tween__playback *playback, float end,
                                      const tween_opts *opts) {
    motion->heeded = playback->sync || ((const tween_animator *)motion->owner)->root >= 0;
    return tween__make_owned(call, motion, &playback->time, playback->backward ? end : 0,
                             playback->backward ? 0 : end, opts);
}

// -- Coming and going --------------------------------------------------------

static bool tween__lies_below(const tween__playback *a, const tween__playback *b) {
    return a->layer != b->layer         ? a->layer < b->layer
           : a->additive != b->additive ? b->additive
                                        : a->age < b->age;
}

static void tween__link_playback(tween_animator *animator, tween__playback *playback) {
    tween__playback **link = &animator->first;
    while (*link && tween__lies_below(*link, playback)) {
        link = &(*link)->next;
    }
    playback->next = *link;
    *link = playback;
}

static void tween__unlink_playback(tween_animator *animator, tween__playback *playback) {
    tween__playback **link = &animator->first;
    while (*link != playback) {
        link = &(*link)->next;
    }
    *link = playback->next;
    playback->clip = NULL;
}

static void tween__make_stand_in(tween_animator *animator, const char *call,
                                 tween__playback *playback, const tween__node *clock) {
    tween__motion motion = tween__owned_by(animator, true);
    tween_opts opts = tween__own_opts(animator, clock->duration);
    opts.paused = true;
    opts.loop = (tween_loop)tween__loop_kind(clock);
    opts.count = tween__has(clock, TWEEN__LOOPS) ? tween__loop_of(clock)->count : 1;
    const tween__node *stand_in =
        tween__make_clock(call, &motion, playback, playback->clip->duration, &opts);
    playback->stand_in = stand_in ? stand_in->bits : 0;
}

// Has a clip fade out, or marks it to be cut unless there is room for that many tweens.
static void tween__fade_out(tween_animator *animator, const char *call, tween__playback *playback,
                            float fade, tween_ease ease, int tweens) {
    playback->leaving = true;
    playback->cut = playback->cut || playback->weight <= 0 ||
                    !tween__has_room(animator->world, tweens) ||
                    !tween__fade_to(animator, call, playback, 0, fade, ease);
}

// Ends the clips that are cut, and follows up any other change.
static void tween__clear_away(tween_animator *animator) {
    for (tween__playback *playback = animator->first; playback; playback = playback->next) {
        if (playback->cut) {
            tween__drop_owned(animator, &playback->clock);
            tween__drop_owned(animator, &playback->fade);
            tween__unlink_playback(animator, playback);
        }
    }
    tween__settle(animator);
    tween__set_pace(animator);
}

// The first half of taking a clip away while it plays, which makes tweens.
static void tween__send_off(tween_animator *animator, const char *call, tween__playback *playback,
                            float fade, tween_ease ease) {
    const tween__node *clock = tween__own_node(animator, playback->clock);
    bool needs_stand_in =
        clock && !playback->leaving && !tween__has(clock, TWEEN__PAUSED | TWEEN__DONE);
    tween__fade_out(animator, call, playback, fade, ease, 1 + needs_stand_in);
    if (needs_stand_in && !playback->cut) {
        tween__make_stand_in(animator, call, playback, clock);
    }
}

// Cancels the user's clock, and has the stand-in go on from there.
static void tween__hand_over(const tween_animator *animator, tween__playback *playback,
                             const tween__node *clock) {
    tween__node *stand_in = tween__own_node(animator, playback->stand_in);
    playback->stand_in = 0;
    int64_t playhead = tween__clip_playhead(animator->world, clock);
    if (stand_in) {
        stand_in->speed = clock->speed;
        tween__set(stand_in, TWEEN__BACKWARD, tween__has(clock, TWEEN__BACKWARD));
        tween__set(stand_in, TWEEN__PAUSED, false);
    }
    tween__drop_owned(animator, &playback->clock);
    playback->on_complete = NULL;
    if (stand_in) {
        tween__seek(animator->world, stand_in, playhead);
        playback->clock = stand_in->bits;
        playback->playhead = tween__clip_playhead(animator->world, stand_in);
    }
}

// The second half, which ends tweens, for all that have been sent off.
static void tween__see_off(tween_animator *animator) {
    for (tween__playback *playback = animator->first; playback; playback = playback->next) {
        const tween__node *clock = tween__own_node(animator, playback->clock);
        if (playback->leaving && !playback->cut && clock && !tween__is_internal(clock)) {
            tween__hand_over(animator, playback, clock);
        }
    }
    tween__clear_away(animator);
}

// -- Hearing from the tweens -------------------------------------------------

static void tween__hear_pulse(tween_animator *animator, tween__event event) {
    if (event == TWEEN__ENDED) {
        animator->world = NULL;
    }
    if (event != TWEEN__UPDATED) {
        return;
    }
    tween__settle(animator);
    tween__set_pace(animator);
    for (int i = 0; i < animator->rig->property_count; i++) {
        const tween__node *binding = tween__own_node(animator, animator->bindings[i]);
        if (binding) {
            tween__compose_property(animator, i, (float *)tween__calls_of(binding)->user);
        }
    }
}

// on_complete comes first, as it may play the clip again, or another, or destroy the animator.
static void tween__complete_clip(tween_world *world, tween_animator *animator,
                                 tween__playback *playback, const tween__node *clock) {
    uint64_t bits = clock->bits;
    tween__settle(animator);
    if (playback->on_complete) {
        playback->on_complete(tween__handle(world, clock), tween__argument(tween__calls_of(clock)));
    }
    if (tween__is_still(clock, bits) && tween__is_leaving(clock)) {
        playback->clock = 0;
        if (playback->layer > 0 && !playback->leaving) {
            tween__fade_out(animator, "tween_animator_play", playback, playback->fade_out,
                            playback->fade_ease, 1);
        }
        tween__clear_away(animator);
    }
}

static void tween__call_marker(tween_world *world, const tween__playback *playback,
                               const tween__node *clock, int cue) {
    const tween_clip *clip = playback->clip;
    playback->on_marker(tween__handle(world, clock),
                        clip->marker_names[playback->backward ? clip->marker_count - 1 - cue : cue],
                        tween__argument(tween__calls_of(clock)));
}

// A cancelled clip's fade cannot be ended from here. It runs on unheeded until the place is reused.
static void tween__forget_clip(tween_animator *animator, tween__playback *playback) {
    playback->clock = 0;
    tween__settle(animator);
    tween__unlink_playback(animator, playback);
    tween__settle(animator);
}

// The playback whose time or weight a tween moves.
static tween__playback *tween__playback_of(const tween_animator *animator,
                                           const tween__node *node) {
    return animator->playbacks +
           (size_t)((char *)node->target - (char *)animator->playbacks) / sizeof(tween__playback);
}

static void tween__tell_owner(tween_world *world, tween__node *node, tween__event event, int cue) {
    tween_animator *animator = (tween_animator *)tween__owner(node);
    if (!node->target) {
        if (node->bits == animator->pulse) {
            tween__hear_pulse(animator, event);
        }
        return;
    }
    tween__playback *playback = tween__playback_of(animator, node);
    bool is_clock = node->bits == playback->clock;
    if (is_clock && event == TWEEN__CUED) {
        tween__call_marker(world, playback, node, cue);
    } else if (is_clock && event == TWEEN__COMPLETED) {
        tween__complete_clip(world, animator, playback, node);
    } else if (is_clock && event == TWEEN__ENDED) {
        tween__forget_clip(animator, playback);
    } else if (node->bits == playback->fade && playback->clip && event == TWEEN__COMPLETED) {
        tween__settle(animator);
        playback->cut = playback->leaving;
        tween__clear_away(animator);
    }
}

static void tween__tell_owner_of_command(const tween__node *root, tween__command command) {
    tween_animator *animator = (tween_animator *)tween__owner(root);
    tween__playback *playback = tween__playback_of(animator, root);
    if (root->bits != playback->clock) {
        return;
    }
    if (command == TWEEN__WILL_JUMP && animator->root >= 0) {
        tween__settle(animator);
    } else if (command == TWEEN__JUMPED && animator->root >= 0) {
        playback->playhead = tween__clip_playhead(animator->world, root);
    } else if (command == TWEEN__SPED) {
        playback->speed = root->speed;
    } else if (command == TWEEN__CONTROLLED && playback->sync) {
        tween__lead(animator, playback);
    }
}

// -- Playing -----------------------------------------------------------------

// The world that hears of an animator's errors.
static tween_world *tween__world_of(const tween_animator *animator) {
    return tween__world(animator ? animator->world : NULL);
}

TWEEN__COLD tween__fault tween__animator_fault(const tween_animator *animator) {
    TWEEN__REFUSE_IF(!animator, "animator is NULL");
    if (!animator->world || animator->closing) {
        return tween__fault_of(TWEEN_ERROR_STATE, "", "the animator or its world has ended");
    }
    return tween__depth_fault(animator->world);
}

static tween__fault tween__factor_fault(const char *subject, float factor) {
    return tween__fault_of(tween__is_between(factor, 0, TWEEN__MAX_SPEED) ? TWEEN_OK
                                                                          : TWEEN_ERROR_ARGUMENT,
                           subject, " is not from 0 to 1e6");
}

static tween__fault tween__clip_fault(const tween_animator *animator, const char *name) {
    TWEEN__CHECK(tween__animator_fault(animator));
    return tween__fault_if(!tween_rig_clip(animator->rig, name),
                           name ? "the rig has no such clip" : "clip is NULL");
}

static tween__fault tween__play_fault(const tween_animator *animator, const tween_play_opts *play) {
    TWEEN__CHECK(tween__clip_fault(animator, play->clip));
    TWEEN__CHECK(tween__time_fault("start", play->start, false));
    TWEEN__CHECK(tween__time_fault("fade", play->fade, false));
    TWEEN__CHECK(tween__time_fault("fade_out", play->fade_out, false));
    TWEEN__CHECK(tween__factor_fault("speed", play->speed));
    TWEEN__CHECK(tween__factor_fault("weight", play->weight));
    TWEEN__REFUSE_IF(TWEEN__ENUM(play->loop) > TWEEN_YOYO,
                     "a clip's loop can only restart or yoyo");
    TWEEN__REFUSE_IF(TWEEN__ENUM(play->fade_ease) >= TWEEN_EASE_COUNT, "fade_ease is unknown");
    return tween__fault_if(play->layer < 0, "layer is negative");
}

static bool tween__is_replaced(const tween__playback *playback, const tween_play_opts *play) {
    return !play->mix && playback->layer == play->layer;
}

// Of the clips that are going or that this one replaces, the lightest; or NULL.
static tween__playback *tween__faintest(const tween_animator *animator,
                                        const tween_play_opts *play) {
    tween__playback *faintest = NULL;
    for (tween__playback *playback = animator->first; playback; playback = playback->next) {
        if ((playback->leaving || tween__is_replaced(playback, play)) &&
            (!faintest || playback->weight < faintest->weight)) {
            faintest = playback;
        }
    }
    return faintest;
}

static bool tween__is_full(const tween_animator *animator) {
    int count = 0;
    for (const tween__playback *playback = animator->first; playback; playback = playback->next) {
        count++;
    }
    return count >= animator->capacity;
}

static tween__fault tween__world_room_fault(const tween_animator *animator, int tweens) {
    return tween__fault_of(tween__has_room(animator->world, tweens) ? TWEEN_OK : TWEEN_ERROR_FULL,
                           "", "the world is full");
}

static tween__fault tween__room_fault(const tween_animator *animator, const tween_play_opts *play) {
    int tweens = play->fade > 0 ? 2 : 1;
    for (const tween__playback *playback = animator->first; playback && play->fade > 0;
         playback = playback->next) {
        tweens += tween__is_replaced(playback, play) && !playback->leaving ? 2 : 0;
    }
    if (tween__is_full(animator) && !tween__faintest(animator, play)) {
        return tween__fault_of(TWEEN_ERROR_FULL, "", "the animator is full");
    }
    return tween__world_room_fault(animator, tweens);
}

// This clip on this layer with time still to run, among those that are leaving or those that are
// not.
static tween__playback *tween__find_running(const tween_animator *animator,
                                            const tween_play_opts *play, bool leaving) {
    for (tween__playback *playback = animator->first; playback && !play->restart;
         playback = playback->next) {
        const tween__node *clock = tween__own_node(animator, playback->clock);
        if (clock && !tween__has(clock, TWEEN__DONE) && playback->leaving == leaving &&
            playback->layer == play->layer && strcmp(playback->clip->name, play->clip) == 0) {
            return playback;
        }
    }
    return NULL;
}

static tween_opts tween__clock_opts(const tween_animator *animator, const tween_play_opts *play) {
    tween_opts opts;
    memset(&opts, 0, sizeof opts);
    opts.world = tween__world_of(animator);
    opts.name = play->clip;
    opts.paused = true; // until it has its speed and its start
    opts.keep = play->keep;
    opts.count = play->count;
    opts.on_start = play->on_start;
    opts.on_update = play->on_update;
    opts.on_loop = play->on_loop;
    opts.on_cancel = play->on_cancel;
    opts.free_user = play->free_user;
    opts.user = play->user;
    opts.closure = play->closure;
    return opts;
}

// Fills in a playback, which stays free until it is given its clip.
static tween__playback *tween__new_playback(tween_animator *animator, const tween_play_opts *play) {
    tween__playback *playback = animator->playbacks;
    while (playback->clip) {
        playback++;
    }
    tween__drop_owned(animator, &playback->fade);
    memset(playback, 0, sizeof *playback);
    playback->mask = play->mask;
    playback->layer = play->layer;
    playback->additive = play->additive;
    playback->backward = play->backward;
    playback->sync = play->sync;
    playback->age = ++animator->ages;
    playback->reference = play->reference;
    playback->on_marker = play->on_marker;
    playback->on_complete = play->on_complete;
    playback->fade_out = play->fade_out > 0 ? play->fade_out : play->fade;
    playback->fade_ease = play->fade_ease;
    playback->speed = play->speed > 0 ? play->speed : 1;
    return playback;
}

// A clip that is a single pose has no length, but may still be held for ever.
static tween__node *tween__make_users_clock(tween_animator *animator, const char *call,
                                            tween__playback *playback, const tween_clip *clip,
                                            const tween_play_opts *play) {
    tween__motion motion = tween__owned_by(animator, false);
    tween_opts opts = tween__clock_opts(animator, play);
    opts.name = clip->name;
    opts.loop = play->loop;
    opts.duration = tween__ticks(clip->duration) || tween__count_asked(&opts) ? clip->duration : 1;
    motion.as.cues.times = clip->marker_times + (play->backward ? clip->marker_count : 0);
    motion.as.cues.count = play->on_marker ? clip->marker_count : 0;
    return tween__make_clock(call, &motion, playback, clip->duration, &opts);
}

// An endless loop that is asked for while it fades out comes back from where it is.
static int64_t tween__resume_fading(const tween_animator *animator, tween__playback *playback,
                                    const tween__node *clock, const tween_play_opts *play) {
    tween__playback *old = tween__find_running(animator, play, true);
    if (!old || !tween__loops_endlessly(clock) || play->start > 0 || play->fade <= 0 ||
        old->mask != play->mask || old->additive != play->additive) {
        return tween__ticks(play->start);
    }
    playback->weight = old->weight;
    playback->age = old->age;
    old->cut = true;
    return tween__ticks(play->backward ? fabsf(playback->clip->duration - old->time) : old->time);
}

// Where a new clip begins: in phase with the others, if it keeps to that and there are any.
static int64_t tween__join_phase(const tween_animator *animator, tween__playback *playback,
                                 const tween__node *clock, const tween_play_opts *play,
                                 int64_t start) {
    for (const tween__playback *other = animator->first;
         other && play->sync && tween__length(clock); other = other->next) {
        const tween__node *leader = tween__clock_in_phase(animator, other, play->layer);
        if (leader) {
            playback->speed = play->speed > 0 ? play->speed : other->speed;
            return tween__playhead_in_phase(animator->world, clock, leader);
        }
    }
    return start;
}

// The newcomer takes over the weight of a clip that it pushes out, so that the rest pose does not.
static void tween__make_way(const tween_animator *animator, tween__playback *playback,
                            const tween_play_opts *play) {
    tween__playback *faintest = tween__is_full(animator) ? tween__faintest(animator, play) : NULL;
    for (const tween__playback *other = animator->first; other; other = other->next) {
        faintest = other->cut ? NULL : faintest;
    }
    if (faintest) {
        playback->weight = tween__is_replaced(faintest, play) ? faintest->weight : 0;
        faintest->cut = true;
    }
}

static void tween__set_off(tween_animator *animator, tween__playback *playback, tween__node *clock,
                           bool paused, int64_t start) {
    playback->clock = clock->bits;
    clock->speed = playback->speed;
    tween__link_playback(animator, playback);
    tween__set(clock, TWEEN__PAUSED, paused);
    if (start) {
        tween__seek(animator->world, clock, start);
    }
    tween__proceed(animator->world, clock);
    if (playback->sync) {
        tween__start_pulse(animator);
        tween__lead(animator, playback);
    }
}

// NULL if the clock is refused, in which case nothing has changed.
static tween__node *tween__start_clip(tween_animator *animator, const char *call,
                                      const tween_play_opts *play) {
    const tween_clip *clip = tween_rig_clip(animator->rig, play->clip);
    tween__playback *playback = tween__new_playback(animator, play);
    tween__node *clock = tween__make_users_clock(animator, call, playback, clip, play);
    if (!clock) {
        return NULL;
    }
    playback->clip = clip;
    tween__settle(animator);
    int64_t start = tween__join_phase(animator, playback, clock, play,
                                      tween__resume_fading(animator, playback, clock, play));
    tween__make_way(animator, playback, play);
    tween__fade_to(animator, call, playback, play->weight > 0 ? play->weight : 1, play->fade,
                   play->fade_ease);
    for (tween__playback *other = animator->first; other; other = other->next) {
        if (tween__is_replaced(other, play)) {
            tween__send_off(animator, call, other, play->fade, play->fade_ease);
        }
    }
    tween__set_off(animator, playback, clock, play->paused, start);
    tween__see_off(animator);
    return clock;
}

// A seek has taken a clip that begins part of the way in past its on_start, which it gets now.
static void tween__call_missed_start(tween_id id) {
    tween__flush(id.world);
    tween__node *clock = tween__find(id);
    if (clock && tween__will_call(clock, TWEEN__ON_START)) {
        tween__call(id.world, clock, TWEEN__ON_START);
    }
}

// The options were not used, whether for a fault or because the clip is playing.
static void tween__turn_down_play(const tween_animator *animator, const char *call,
                                  const tween_play_opts *play, tween__fault fault) {
    tween__request request = tween__ask(call, TWEEN__WAIT, NULL, NULL, NULL);
    tween_opts opts = tween__clock_opts(animator, play);
    request.world = opts.world;
    tween__turn_down(&request, &opts, fault);
}

tween_id tween_animator_play_ex(tween_animator *animator, const tween_play_opts *opts) {
    const char *call = "tween_animator_play";
    tween_id id = tween__dead_handle(tween__world_of(animator));
    if (!opts) {
        tween__refuse(id.world, call, NULL, tween__fault_for("opts is NULL"));
        return id;
    }
    tween__fault fault = tween__play_fault(animator, opts);
    const tween__playback *running =
        fault.error ? NULL : tween__find_running(animator, opts, false);
    fault = fault.error || running ? fault : tween__room_fault(animator, opts);
    tween__enter(id.world);
    if (fault.error || running) {
        id.bits = running ? running->clock : id.bits;
        tween__turn_down_play(animator, call, opts, fault);
    } else {
        const tween__node *clock = tween__start_clip(animator, call, opts);
        id.bits = clock ? clock->bits : id.bits;
        if (clock && tween__state(clock) != TWEEN__BEFORE) {
            tween__call_missed_start(id);
        }
    }
    tween__leave(id.world);
    return id;
}

// -- Stopping and weighing ---------------------------------------------------

// False, with an error, for a fault. Otherwise tween__end_command must follow.
TWEEN__COLD bool tween__begin_command(tween_animator *animator, const char *call, const char *name,
                                      tween__fault fault) {
    if (tween__refuse(tween__world_of(animator), call, name, fault)) {
        return false;
    }
    tween__enter(animator->world);
    tween__settle(animator);
    return true;
}

TWEEN__COLD void tween__end_command(tween_animator *animator) {
    tween__see_off(animator);
    tween__leave(animator->world);
}

void tween_animator_stop(tween_animator *animator, const char *clip, float fade) {
    const char *call = "tween_animator_stop";
    tween__fault fault = clip ? tween__clip_fault(animator, clip) : tween__animator_fault(animator);
    if (!tween__begin_command(animator, call, clip,
                              fault.error ? fault : tween__time_fault("fade", fade, false))) {
        return;
    }
    for (tween__playback *playback = animator->first; playback; playback = playback->next) {
        if ((!clip || strcmp(playback->clip->name, clip) == 0) &&
            (!playback->leaving || fade <= 0)) {
            tween__send_off(animator, call, playback, fade, playback->fade_ease);
        }
    }
    tween__end_command(animator);
}

// The highest playback of a clip, but one that is staying before one that is leaving; or NULL.
TWEEN__COLD tween__playback *tween__find_playback(const tween_animator *animator,
                                                  const char *clip) {
    tween__playback *found = NULL;
    for (tween__playback *playback = animator && clip ? animator->first : NULL; playback;
         playback = playback->next) {
        if (strcmp(playback->clip->name, clip) == 0 &&
            (!found || found->leaving || !playback->leaving)) {
            found = playback;
        }
    }
    return found;
}

static tween__fault tween__weight_fault(const tween_animator *animator, const char *clip,
                                        float weight) {
    TWEEN__CHECK(tween__clip_fault(animator, clip));
    TWEEN__CHECK(tween__factor_fault("weight", weight));
    return tween__fault_of(tween__find_playback(animator, clip) ? TWEEN_OK : TWEEN_ERROR_STATE, "",
                           "the clip is not on the animator");
}

// A clip that was leaving stays after all, and its stand-in becomes a tween like any other.
static const tween__node *tween__reweigh(tween_animator *animator, const char *call,
                                         const char *clip, float weight, float duration) {
    tween__playback *playback = tween__find_playback(animator, clip);
    const tween__node *clock = tween__own_node(animator, playback->clock);
    if (clock && tween__is_internal(clock)) {
        tween__motion_of(clock)->internal = false;
        animator->world->internal_roots--;
    }
    playback->leaving = false;
    return tween__fade_to(animator, call, playback, weight, duration, TWEEN_LINEAR);
}

void tween_animator_set_weight(tween_animator *animator, const char *clip, float weight) {
    const char *call = "tween_animator_set_weight";
    if (tween__begin_command(animator, call, clip, tween__weight_fault(animator, clip, weight))) {
        tween__reweigh(animator, call, clip, weight, 0);
        tween__end_command(animator);
    }
}

static tween__fault tween__fade_fault(const tween_animator *animator, const char *clip,
                                      float weight, float duration) {
    TWEEN__CHECK(tween__weight_fault(animator, clip, weight));
    TWEEN__CHECK(tween__time_fault("duration", duration, false));
    return tween__world_room_fault(animator, duration > 0);
}

tween_id tween_animator_fade(tween_animator *animator, const char *clip, float weight,
                             float duration) {
    const char *call = "tween_animator_fade";
    tween_id id = tween__dead_handle(tween__world_of(animator));
    if (tween__begin_command(animator, call, clip,
                             tween__fade_fault(animator, clip, weight, duration))) {
        const tween__node *fade = tween__reweigh(animator, call, clip, weight, duration);
        id.bits = fade ? fade->bits : id.bits;
        tween__end_command(animator);
    }
    return id;
}

void tween_animator_blend(tween_animator *animator, const char *from, const char *to, float t) {
    const char *call = "tween_animator_blend",
               *suspect = tween__weight_fault(animator, from, 0).error ? from : to;
    tween__fault fault = tween__weight_fault(animator, suspect, 0);
    if (tween__begin_command(
            animator, call, suspect,
            fault.error ? fault : tween__fault_if(!tween__is_finite(t), "t is NaN or infinite"))) {
        tween__reweigh(animator, call, from, 1 - tween__clamp01(t), 0);
        tween__reweigh(animator, call, to, tween__clamp01(t), 0);
        tween__end_command(animator);
    }
}

// -- Asking an animator ------------------------------------------------------

tween_id tween_animator_find(const tween_animator *animator, const char *clip) {
    const tween__playback *playback = tween__find_playback(animator, clip);
    return tween__handle(tween__world_of(animator), playback && !playback->leaving
                                                        ? tween__own_node(animator, playback->clock)
                                                        : NULL);
}

float tween_animator_weight(const tween_animator *animator, const char *clip) {
    const tween__playback *playback = tween__find_playback(animator, clip);
    if (playback) {
        tween__bring_up_to_date(animator, playback->fade);
    }
    return !playback || playback->weight < 0 ? 0 : playback->weight; // a fade may undershoot
}

float tween_animator_time(const tween_animator *animator, const char *clip) {
    const tween__playback *playback = tween__find_playback(animator, clip);
    if (playback) {
        tween__bring_up_to_date(animator, playback->clock);
    }
    return playback ? playback->time : 0;
}

tween_transform tween_animator_take_motion(tween_animator *animator) {
    tween_transform step = tween__identity;
    if (animator) {
        tween__settle(animator);
        for (int i = 0; i < 3; i++) {
            step.t[i] = (float)animator->motion.move[i];
        }
        tween__turn_about(step.q, tween__turn_axis(animator), animator->motion.turns);
        animator->motion = tween__no_stride;
    }
    return step;
}

// -- Making, binding and destroying ------------------------------------------

static tween__fault tween__bind_fault(const tween_animator *animator, const char *property,
                                      const float *variable) {
    TWEEN__CHECK(tween__animator_fault(animator));
    TWEEN__REFUSE_IF(tween__find_property(animator->rig, property) < 0,
                     "the rig has no such property");
    return tween__world_room_fault(animator, variable != NULL);
}

// A variable is the `user` of a timer, so that the world tracks it as it does any object.
bool tween_animator_bind(tween_animator *animator, const char *property, float *variable) {
    const char *call = "tween_animator_bind";
    if (!tween__begin_command(animator, call, property,
                              tween__bind_fault(animator, property, variable))) {
        return false;
    }
    int index = tween__find_property(animator->rig, property);
    uint64_t binding = variable ? tween__make_timer(animator, call, variable) : 0;
    if (binding || !variable) {
        tween__drop_owned(animator, animator->bindings + index);
        animator->bindings[index] = binding;
        tween__start_pulse(animator);
    }
    tween__end_command(animator);
    return binding || !variable;
}

static tween__fault tween__desc_fault(const tween_animator_desc *desc) {
    TWEEN__REFUSE_IF(!desc || !desc->rig, desc ? "rig is NULL" : "desc is NULL");
    TWEEN__REFUSE_IF(desc->capacity < 0 || desc->capacity > TWEEN__MAX_PLAYBACKS,
                     "capacity is not from 0 to 64");
    TWEEN__REFUSE_IF(desc->root && tween_rig_find(desc->rig, desc->root) < 0,
                     "the rig has no such root");
    uint32_t turns = desc->root_motion / TWEEN_TURN_X;
    return tween__fault_if((turns > 2 && turns != 4) || (desc->root_motion && !desc->root),
                           "root_motion needs a root, and is any moves and at most one turn");
}

static void tween__lay_out_animator(tween__arena *arena, tween_animator *animator,
                                    const tween_animator_desc *desc) {
    const tween_rig *rig = desc->rig;
    animator->rig = rig;
    animator->capacity = desc->capacity ? desc->capacity : 8;
    animator->root = tween_rig_find(rig, desc->root);
    animator->root_motion = desc->root_motion ? desc->root_motion : (uint32_t)TWEEN__MOVES;
    (void)TWEEN__CARVE(arena, tween_animator, 1);
    animator->playbacks = TWEEN__CARVE(arena, tween__playback, animator->capacity + 1);
    animator->bindings = TWEEN__CARVE(arena, uint64_t, rig->property_count);
    animator->spare = rig->bone_count > TWEEN__STACK_BONES
                          ? TWEEN__CARVE(arena, tween_transform, rig->bone_count)
                          : NULL;
}

static size_t tween__measure_animator(tween_world *world, const char *call,
                                      const tween_animator_desc *desc) {
    tween__fault fault = tween__desc_fault(desc);
    tween__arena arena = {NULL, 0};
    tween_animator animator;
    if (fault.error) {
        const char *root = desc ? desc->root : NULL;
        tween__report(world, fault.error, call, root ? "%S (\"%s\")" : "%S", fault.cause, root);
        return 0;
    }
    tween__lay_out_animator(&arena, &animator, desc);
    arena.size += TWEEN__CACHE_LINE;
    return tween__arena_size(world, call, &arena);
}

size_t tween_animator_memory_size(const tween_animator_desc *desc) {
    return tween__measure_animator(NULL, "tween_animator_memory_size", desc);
}

// It keeps room for its pulse, its bindings, and a clock and a fade for each playback. Stand-ins
// need more for a moment, but only in one animator at a time, so that room is shared.
static bool tween__move_in(tween_animator *animator, const char *call) {
    int kept = 1 + animator->rig->property_count + 2 * (animator->capacity + 1),
        shared = animator->capacity;
    if (!tween__promise(animator->world, kept + shared)) {
        tween__report(animator->world, TWEEN_ERROR_FULL, call, "out of memory");
        return false;
    }
    tween__promise(animator->world, -shared);
    animator->promised = kept;
    animator->pulse = tween__make_timer(animator, call, NULL);
    if (animator->pulse && animator->root >= 0) {
        tween__start_pulse(animator);
    }
    return animator->pulse != 0;
}

static tween_animator *tween__make_animator(tween_world *world, const tween_animator_desc *desc) {
    const char *call = "tween_animator_create";
    size_t size = tween__measure_animator(world, call, desc);
    tween__arena arena;
    void *allocation;
    if (!size || !tween__open_arena(world, call, &arena, size, desc->memory, desc->memory_size,
                                    &allocation)) {
        return NULL;
    }
    arena.memory +=
        (0 - ((uintptr_t)arena.memory + offsetof(tween_animator, first))) % TWEEN__CACHE_LINE;
    tween_animator *animator = (tween_animator *)(void *)arena.memory;
    tween__lay_out_animator(&arena, animator, desc);
    animator->world = world;
    animator->allocation = allocation;
    if (!tween__move_in(animator, call)) {
        tween_animator_destroy(animator);
        return NULL;
    }
    return animator;
}

tween_animator *tween_animator_create_ex(tween_world *world, const tween_animator_desc *desc) {
    tween__enter(world = tween__world(world));
    tween_animator *animator = tween__make_animator(world, desc);
    tween__leave(world);
    return animator;
}

static void tween__move_out(tween_animator *animator) {
    tween_world *world = animator->world;
    tween__enter(world);
    for (int i = 0; i <= animator->capacity; i++) {
        tween__drop_owned(animator, &animator->playbacks[i].clock);
        tween__drop_owned(animator, &animator->playbacks[i].fade);
    }
    for (int i = 0; i < animator->rig->property_count; i++) {
        tween__drop_owned(animator, animator->bindings + i);
    }
    tween__drop_owned(animator, &animator->pulse);
    tween__promise(world, -animator->promised);
    animator->world = NULL;
    tween__leave(world);
}

// The memory goes last, as on_cancel may still use the animator, if only to be refused.
void tween_animator_destroy(tween_animator *animator) {
    if (!animator || animator->closing) {
        return;
    }
    animator->closing = true;
    if (animator->world) {
        tween__move_out(animator);
    }
    tween__free(animator->allocation);
}

#endif // TWEEN_NO_CLIPS

#ifdef TWEEN_NO_CLIPS
// Without animators no tween has an owner.
static void tween__tell_owner(tween_world *world, tween__node *node, tween__event event, int cue) {
    (void)world, (void)node, (void)event, (void)cue;
}

static void tween__tell_owner_of_command(const tween__node *root, tween__command command) {
    (void)root, (void)command;
}
#endif

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC pop_options
#endif

// For where the one in the declarations is not inlined. It must have the same options as that.
tween_id tween__to_inline(float *target, float to, const tween_opts *opts) {
    return tween_to_ex(target, to, opts);
}

#endif // TWEEN_IMPLEMENTATION

// == Licence =================================================================
// tween.h is available under either of the two licences below. Choose whichever you prefer.
//
// The MIT License
//
// Copyright (c) 2027 The tween.h authors
//
// Permission is hereby granted, free of charge, to any person obtaining a copy of this software and
// associated documentation files (the "Software"), to deal in the Software without restriction,
// including without limitation the rights to use, copy, modify, merge, publish, distribute,
// sublicense, and/or sell copies of the Software, and to permit persons to whom the Software is
// furnished to do so, subject to the following conditions:
//
// The above copyright notice and this permission notice shall be included in all copies or
// substantial portions of the Software.
//
// THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT
// NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
// NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM,
// DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
// OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
//
// The Unlicense
//
// This is free and unencumbered software released into the public domain.
//
// Anyone is free to copy, modify, publish, use, compile, sell, or distribute this software, either
// in source code form or as a compiled binary, for any purpose, commercial or non-commercial, and
// by any means.
//
// In jurisdictions that recognize copyright laws, the author or authors of this software dedicate
// any and all copyright interest in the software to the public domain. We make this dedication for
// the benefit of the public at large and to the detriment of our heirs and successors. We intend
// this dedication to be an overt act of relinquishment in perpetuity of all present and future
// rights to this software under copyright law.
//
// THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT
// NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
// NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
// LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN
// CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
//
// For more information, please refer to <https://unlicense.org/>
