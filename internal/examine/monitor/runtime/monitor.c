// The monitor is linked into a student's program. The instrumented code calls
// the __m_ hooks, and the C library calls the functions at the end in place of
// its own. ../run.go is the other side of the structs and numbers here.
//
// Every program gets fresh memory. Each of its runs gets only fresh globals.

#define _GNU_SOURCE
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <time.h>

#define EXPORT(name) __attribute__((export_name(#name))) name

enum { MEMORY = 256 << 20, STACK = 8 << 20, PADDING = 64, MAX_OUTPUT = 64 << 10, MAX_SITES = 8192, NONE = -1, CELLS = 16 };
enum { GARBAGE = 0xAA, FREED = 0x5B }; // the bytes of a variable that was never set, and of a block that is gone

// The protocol.

typedef enum {
  NO_FAULT, TRAPPED, EXIT_STATUS, OUT_OF_STEPS, OUTPUT_FULL, READ_OUTSIDE, WRITE_OUTSIDE, INDEX_OUTSIDE,
  NULL_POINTER, WILD_POINTER, DIVISION, NO_AMPERSAND, NO_RETURN, ASSERTION, ABORTED, STACK_OVERFLOW,
  OUT_OF_MEMORY, THROWN, READ_UNSET, WRITE_CONSTANT, TOO_DEEP, READ_FILE, PASSED_OUTSIDE,
  RETURNED_LOCAL, USED_AFTER_END, USED_AFTER_FREE, FREED_TWICE, NO_ELEMENT, OVERFILLED, FREED_NO_BLOCK, UNENDED_TEXT,
} Fault;
typedef enum { ENTERED, LEFT, DECLARED, READ, WROTE, CHANGED, COPIED, BRANCHED, CALLED, INPUT, PRINTED } EventKind;
enum { IS_PADDED = 1, IS_UNSET = 2, IS_GLOBAL = 4, IS_FREED = 8, IS_MOVED = 16, IS_ENDED = 32 };

typedef struct { Fault fault; int site, variable, has_index, index, length, time; } Report;
typedef struct { EventKind kind; int site; const void *address; int size, value; } Event;
typedef struct { const void *start; size_t size; } Part;
typedef struct { char *text; size_t size; } Output;

typedef struct { int variable; size_t cell_size; const char *cells[CELLS]; } Layout;
typedef struct { int point, value; } Switch;

enum { MOST_SWITCHES = 8 };
static struct {
  int steps, fill, filled_variable, other_garbage, max_events;
  Switch switches[MOST_SWITCHES];
  Layout board;
  size_t input_size;
  char input[1024], muted[MAX_SITES / 8];
} request;
static struct { size_t input_taken; int board_at_print[CELLS], board_at_end[CELLS]; } sights;
static char reached[MAX_SITES]; // 1 for a branch that was not taken; 2 for one that was, and for a function that was entered
static int reached_count;
static struct { int steps, busiest_site, last_call; Report end, bad_accesses[16]; } reports = {.end = {TRAPPED}};
static int bad_access_count, event_count, site;
static Output output, errors;
static bool is_muted;
static const char *assertion = "";

// Variables and malloc's blocks. The tables lie at the top of the memory, where
// they cost nothing until they are used.

// The last bytes of a vector's block are its spare room, which holds no elements.
typedef struct { char *start; size_t size; int variable, flags; int *mirror; size_t spare; } Object;

enum { MAX_OBJECTS = 1 << 19, MAX_FRAMES = 1 << 16, MAX_MIRRORED = 32 << 10 };
static struct Tables {
  Object named[MAX_OBJECTS], blocks[MAX_OBJECTS];
  int frames[MAX_FRAMES];
  Event events[1 << 17];
  char answer[4 << 20], output[MAX_OUTPUT], errors[MAX_OUTPUT];
  int mirrors[1 << 20];
} *const tables = (struct Tables *)MEMORY - 1;
_Static_assert(sizeof *tables <= 40 << 20, "run.go sets aside 40 MB");
static int named_count, block_count, depth;
static size_t mirrored;

extern char __heap_base;
static char *heap_end = &__heap_base;

static void look_at_board(int *values);

static _Noreturn void end(Fault fault) {
  static bool ending;
  if (!ending) {
    ending = true;
    look_at_board(sights.board_at_end);
    fflush(stdout); // A judge would lose it, but a student wants to see it.
    reports.end.fault = fault;
    reports.end.site = site;
  }
  __builtin_trap();
}

static void spend(int steps) {
  static int votes; // A majority vote finds the site that takes most of the steps.
  if (site == reports.busiest_site) votes += steps;
  else if ((votes -= steps) < 0) votes = -votes, reports.busiest_site = site;
  if ((reports.steps += steps) > request.steps) end(OUT_OF_STEPS);
}

static void record(EventKind kind, int at, const void *address, int size, int value) {
  if (event_count < request.max_events) tables->events[event_count++] = (Event){kind, at, address, size, value};
}

static void reach(int at, int how) {
  if (at >= MAX_SITES) return;
  reached[at] |= how;
  if (at >= reached_count) reached_count = at + 1;
}

static bool recording(void) { return event_count < request.max_events; }

static int value_at(const void *address, size_t size) {
  return size == 1 ? *(const int8_t *)address : size == 2 ? *(const int16_t *)address : *(const int *)address;
}

static bool holds(const Object *o, const char *address, size_t size) {
  return size <= o->size && (size_t)(address - o->start) <= o->size - size;
}

static bool is_spare(const Object *o, const char *address) { return o->spare && address >= o->start + o->size - o->spare; }

static bool is_near(const Object *o, const char *address) {
  size_t padding = o->flags & IS_PADDED ? PADDING : 0;
  return (size_t)(address - (o->start - padding)) < o->size + 2 * padding;
}

// Returns the object that an address is in or next to, if there is one.
static Object *find(const char *address) {
  if (address >= &__heap_base) {
    int low = 0, high = block_count;
    while (high - low > 1) {
      int middle = (low + high) / 2;
      *(address < tables->blocks[middle].start - PADDING ? &high : &low) = middle;
    }
    return block_count && is_near(&tables->blocks[low], address) ? &tables->blocks[low] : NULL;
  }
  // Globals come first in the table, and the newest locals last.
  bool is_local = (uintptr_t)address < STACK;
  for (int i = is_local ? named_count - 1 : 0; 0 <= i && i < named_count; i += is_local ? -1 : 1) {
    if (is_near(&tables->named[i], address)) return &tables->named[i];
  }
  return NULL;
}

// Copies the board that the request names, unless its variable does not live just now.
static void look_at_board(int *values) {
  const Layout *board = &request.board;
  const Object *o = board->cell_size ? find(board->cells[0]) : NULL;
  if (!o || o->variable != board->variable) return;
  for (int i = 0; o->variable == NONE && i < CELLS; i++) {
    if (*board->cells[i] == FREED) return;
  }
  for (int i = 0; i < CELLS; i++) values[i] = value_at(board->cells[i], board->cell_size);
}

// A mirror is an object's content as the record knows it. Comparing the two
// after a call shows what the library has written.

static size_t mirror_words(const Object *o) { return ((o->size < MAX_MIRRORED ? o->size : MAX_MIRRORED) + 3) / 4; }

static void report_changes(Object *o) {
  for (size_t i = 0; o->mirror && i < mirror_words(o); i++) {
    int *word = (int *)o->start + i;
    if (o->mirror[i] != *word) record(CHANGED, site, word, 4, o->mirror[i] = *word);
  }
}

static void announce(Object *o, int known_fill) {
  if (!recording()) return;
  record(DECLARED, o->variable, o->start, o->size, known_fill);
  if (!o->mirror && mirrored + mirror_words(o) <= sizeof tables->mirrors / 4) {
    o->mirror = tables->mirrors + mirrored;
    mirrored += mirror_words(o);
  }
  if (o->mirror) memset(o->mirror, known_fill, 4 * mirror_words(o));
}

// Checks of accesses.

// The first index since the last access that was out of range, or else the
// first whose range is not known.
static Report pending;

void __m_index(int index, int length) {
  bool is_outside = length && (unsigned)index >= (unsigned)length;
  if (is_outside ? !pending.length : !length && !pending.has_index) pending = (Report){.has_index = true, .index = index, .length = length};
}

// libc++ tells us when it hands out an element that its container does not have, though there may be room for it.
// Only its use, before the next branch, is a fault: &v[v.size()] is a common way to write an end.
static struct { bool is_coming, is_out; const void *address; } missing;
static bool is_missing_element; // what the present access goes to

void __m_missing_element(void) { missing.is_coming = true; }

void __m_handed_out(const void *address) {
  if (missing.is_coming || address == missing.address) missing.is_out = missing.is_coming, missing.address = address;
  missing.is_coming = false;
}

static void aim_at(const void *address) { is_missing_element = missing.is_out && address == missing.address; }

static Report report_of(Fault fault, const Object *o) {
  if (is_missing_element && (!o || o->variable == NONE)) fault = NO_ELEMENT; // The library knows better what is wrong.
  return (Report){fault, site, o ? o->variable : NONE, pending.has_index, pending.index, pending.length, event_count};
}

static void note_bad_access(Fault fault, const Object *o) {
  Report report = report_of(fault, o);
  for (int i = 0; i < bad_access_count; i++) {
    const Report *known = &reports.bad_accesses[i];
    if (known->fault == report.fault && (fault == READ_UNSET ? known->variable == o->variable : known->site == site)) return;
  }
  if (bad_access_count < 16) reports.bad_accesses[bad_access_count++] = report;
}

static _Noreturn void crash(Fault fault, const Object *o) {
  reports.end = report_of(fault, o);
  end(reports.end.fault);
}

// The last return of a function's own local, in the place of which it has given a null pointer.
static Report returned_local;

static _Noreturn void crash_on_null(void) {
  if (!returned_local.fault) crash(NULL_POINTER, NULL);
  reports.end = returned_local;
  site = returned_local.site;
  end(RETURNED_LOCAL);
}

// Notes the use of a place that is inside its object, but holds nothing.
static void check_alive(const Object *o, const char *address) {
  if (is_spare(o, address)) note_bad_access(NO_ELEMENT, NULL);
  else if (o->flags & (IS_FREED | IS_MOVED)) note_bad_access(USED_AFTER_FREE, NULL);
  else if (o->flags & IS_ENDED) note_bad_access(USED_AFTER_END, NULL);
}

// Most accesses go to the same variable as their site's last one, and so need no search.
enum { USUAL_SITES = 512 };
static unsigned usual_variable[USUAL_SITES]; // its place in tables->named

static bool is_as_usual(const char *address, const char *root, size_t size) {
  unsigned usual = usual_variable[(unsigned)site % USUAL_SITES];
  const Object *o = &tables->named[usual];
  if (pending.length || is_missing_element || usual >= named_count || o->flags & IS_ENDED) return false;
  if (!holds(o, root, 0) || !holds(o, address, size)) return false;
  pending = (Report){0};
  return true;
}

enum { NULL_PAGES = 64 << 10 };

// Returns the object whose bounds an access has left, or NULL if it is sound.
// Memory that is no object, such as the library's, is taken on trust.
static const Object *overrun_object(const char *address, const char *root, size_t size) {
  const Object *o = find(root);
  if (!o || !holds(o, root, 0)) o = find(address);
  if (o && !holds(o, address, size)) return o;
  if (o && o->variable != NONE) usual_variable[(unsigned)site % USUAL_SITES] = o - tables->named;
  if (o && is_missing_element) note_bad_access(NO_ELEMENT, o);
  if (o && pending.length) note_bad_access(INDEX_OUTSIDE, o);
  if (o) check_alive(o, address);
  if (!o && (uintptr_t)address < NULL_PAGES) crash_on_null();
  if (!o && address < (char *)__builtin_frame_address(0)) note_bad_access(USED_AFTER_END, NULL);
  if (!o && address >= &__heap_base) crash(WILD_POINTER, NULL);
  pending = (Report){0};
  return NULL;
}

void __m_peek(int at, const char *address, size_t size) {
  site = at;
  is_missing_element = false;
  int value = value_at(address, size);
  if (recording()) record(READ, at, address, size, value);
  if (value != (size == 1 ? (int8_t)0xAA : size == 2 ? (int16_t)0xAAAA : (int)0xAAAAAAAA)) return;
  const Object *o = find(address);
  if (o) note_bad_access(READ_UNSET, o); // A block from malloc may hold a copy of such a variable.
}

// On a judge, a write just outside an array most likely lands where it does no
// harm, and can be read back. Here it goes into the padding, or into a cell.
typedef struct { const char *address; char *home; _Alignas(8) char cell[8]; } OutsideWrite;
static OutsideWrite outside_writes[256];
static int outside_write_count;

static OutsideWrite *outside_write_at(const char *address) {
  for (int i = 0; i < outside_write_count; i++) {
    if (outside_writes[i].address == address) return &outside_writes[i];
  }
  return NULL;
}

const void *__m_read(int at, const char *address, const char *root, size_t size) {
  enum { FAR = 1 << 20 }; // where a real machine has no memory
  static char stand_in[64];
  site = at;
  aim_at(address);
  const Object *o = is_as_usual(address, root, size) ? NULL : overrun_object(address, root, size);
  if (!o) {
    __m_peek(at, address, size);
    return address;
  }
  if ((size_t)(address - o->start + FAR) > o->size + 2 * FAR || size > sizeof stand_in) crash(READ_OUTSIDE, o);
  note_bad_access(READ_OUTSIDE, o);
  pending = (Report){0};
  const OutsideWrite *written = outside_write_at(address);
  if (written) {
    __m_peek(at, written->home, size);
    return written->home;
  }
  // On a judge, zeros lie next to a global, and rubbish next to a local.
  bool is_zero = (uintptr_t)o->start >= STACK && is_near(o, address);
  memset(stand_in, is_zero != request.other_garbage ? 0 : 0x5A, sizeof stand_in);
  if (recording()) record(READ, at, NULL, size, value_at(stand_in, size));
  return stand_in;
}

// Holds a pointer that the library is given against the object that it came from. Without
// a size it is no reference, and may lie just past the end, as that of a range does.
void __m_pass(int at, const char *address, const char *root, size_t size) {
  site = at;
  aim_at(address);
  const Object *o = find(root);
  if (size && is_missing_element) note_bad_access(NO_ELEMENT, NULL);
  else if (o && !holds(o, address, size)) note_bad_access(PASSED_OUTSIDE, o);
  else if (o && size && pending.length) note_bad_access(INDEX_OUTSIDE, o);
  else if (o && size) check_alive(o, address);
  pending = (Report){0};
}

static bool overlap(const void *a, size_t a_size, const void *b, size_t b_size) {
  return (uintptr_t)a - (uintptr_t)b < b_size || (uintptr_t)b - (uintptr_t)a < a_size;
}

// A write to the count of steps, or to their limit, could make the run endless.
static bool is_ours(const void *start, size_t size) {
  return overlap(start, size, &request, sizeof request) || overlap(start, size, &reports, sizeof reports);
}

// Returns where a write goes. Only the program's own can be led elsewhere.
static char *destination(int at, char *address, const char *root, size_t size, bool can_lead) {
  extern char __start_constants[] __attribute__((weak)), __stop_constants[] __attribute__((weak));
  site = at;
  aim_at(address);
  const Object *o = size && !is_as_usual(address, root, size) ? overrun_object(address, root, size) : NULL;
  // An index that runs off its array can get that far too.
  if (size && __start_constants <= address && address < __stop_constants) {
    bool is_aimed = size == 1 || find(address); // at a string literal, or at a const
    crash(o ? WRITE_OUTSIDE : is_aimed ? WRITE_CONSTANT : WILD_POINTER, o);
  }
  if (is_ours(address, size)) crash(WILD_POINTER, o);
  spend(o ? 0 : size >> 8); // A size that is far too large must end as a crash, and not as a slow run.
  if (!o) return address;
  bool is_in_padding = is_near(o, address) && is_near(o, address + size - 1);
  bool is_one_row_off = o->flags & IS_GLOBAL && pending.length && (pending.index == -1 || pending.index == pending.length);
  OutsideWrite *w = outside_write_at(address);
  if (!is_in_padding && !(can_lead && is_one_row_off && size <= sizeof w->cell)) crash(WRITE_OUTSIDE, o);
  if (!w && outside_write_count == sizeof outside_writes / sizeof *w) crash(WRITE_OUTSIDE, o);
  if (!w) w = &outside_writes[outside_write_count++];
  w->address = address;
  w->home = is_in_padding ? address : w->cell;
  note_bad_access(WRITE_OUTSIDE, o);
  pending = (Report){0};
  return w->home;
}

void *__m_store(int at, char *address, const char *root, size_t size) { return destination(at, address, root, size, true); }

// How much scanf or sprintf will write is not known. So the byte after each of a call's targets is marked until it returns.
enum { MARK = 0x5A, MOST_MARKS = 20 };
static struct { const Object *of; char was; } marks[MOST_MARKS];
static int mark_count;

void __m_write(int at, char *address, const char *root, size_t size) {
  destination(at, address, root, size, false);
  const Object *o = find(address);
  if (!o || !(o->flags & IS_PADDED) || mark_count == MOST_MARKS) return;
  marks[mark_count].of = o;
  marks[mark_count++].was = o->start[o->size];
  o->start[o->size] = MARK;
}

static void take_back_marks(void) {
  while (mark_count) {
    const Object *o = marks[--mark_count].of;
    if (o->start[o->size] == MARK) o->start[o->size] = marks[mark_count].was;
    else note_bad_access(OVERFILLED, o);
  }
}

void __m_wrote(int at, const char *address, size_t size) {
  if (!recording()) return;
  record(WROTE, at, address, size, value_at(address, size));
  Object *o = find(address);
  size_t offset = o ? address - o->start : 0;
  if (o && o->mirror && holds(o, address, size) && offset + size <= MAX_MIRRORED) memcpy((char *)o->mirror + offset, address, size);
}

// The other hooks.

void __m_declare(int variable, char *start, size_t size, int flags) {
  enum { MAX_FILLED = 64 << 10 };
  if (!(flags & IS_GLOBAL) && flags & IS_PADDED && ((uintptr_t)start >= STACK || size > STACK)) end(STACK_OVERFLOW);
  if (flags & IS_UNSET) memset(start, request.filled_variable == NONE || request.filled_variable == variable ? request.fill : GARBAGE,
                               size < MAX_FILLED ? size : MAX_FILLED);
  int i = depth ? tables->frames[depth - 1] : named_count; // A loop declares its variables again and again.
  while (i < named_count && tables->named[i].variable != variable) i++;
  if (i == MAX_OBJECTS) end(STACK_OVERFLOW);
  if (i == named_count) tables->named[named_count++] = (Object){start, size, variable, flags};
  tables->named[i].flags &= ~IS_ENDED;
  announce(&tables->named[i], flags & IS_GLOBAL ? 0 : GARBAGE);
  if (recording() && (flags & IS_GLOBAL || !(flags & IS_PADDED))) report_changes(&tables->named[i]);
}

void __m_ended(int variable) {
  for (int i = tables->frames[depth - 1]; i < named_count; i++) {
    if (tables->named[i].variable == variable) tables->named[i].flags |= IS_ENDED;
  }
}

// Forgets the arrays of variable length that a block has ended for.
void __m_unwind(const char *stack_top) {
  int kept = tables->frames[depth - 1];
  spend(1); // Clang leaves such a block by a switch, which may be what repeats a loop.
  for (int i = kept; i < named_count; i++) {
    if (tables->named[i].start >= stack_top) tables->named[kept++] = tables->named[i];
  }
  named_count = kept;
}

// The call that fills a stack is read at a fixed depth: at its top may be a mere helper, and
// where that top is depends on the engine.
enum { DEEP = 100 };
static int deep_call;

void __m_enter(int at) {
  enum { LAST_STACK = 128 << 10 };
  if (depth == MAX_FRAMES) end(TOO_DEEP);
  if (depth == DEEP) deep_call = reports.last_call;
  if ((uintptr_t)__builtin_frame_address(0) - LAST_STACK > STACK) end(STACK_OVERFLOW);
  tables->frames[depth++] = named_count;
  site = at;
  reach(at, 2);
  spend(1);
  if (recording()) record(ENTERED, at, NULL, 0, 0);
}

void __m_leave(int at) {
  look_at_board(sights.board_at_end);
  named_count = tables->frames[--depth];
  if (recording()) record(LEFT, at, NULL, 0, 0);
}

const void *__m_result(int at, const char *address) {
  const Object *o = find(address);
  if (!o || address >= &__heap_base || o < &tables->named[tables->frames[depth - 1]] || !holds(o, address, 1)) return address;
  site = at;
  note_bad_access(RETURNED_LOCAL, o);
  returned_local = (Report){RETURNED_LOCAL, at, o->variable};
  return NULL;
}

void __m_branch(int at, bool taken, int cost) {
  site = at;
  missing.is_out = false;
  reach(at, 1 + taken);
  if (recording()) record(BRANCHED, at, NULL, 0, taken);
  spend(cost);
}

// Such a round is not recorded, and so is quicker than one of the student's.
void __m_library_round(void) {
  static unsigned rounds;
  if (++rounds % 4 == 0) spend(1);
}

void __m_call(int at, int cost) {
  site = reports.last_call = at;
  is_missing_element = false;
  if (recording()) record(CALLED, at, NULL, 0, 0);
  if (at < MAX_SITES && request.muted[at / 8] >> at % 8 & 1) fflush(stdout), is_muted = true;
  spend(cost);
}

void __m_copy(int at, const void *to, const void *from, size_t size) {
  if (recording()) record(COPIED, at, to, size, (uintptr_t)from);
}

void __m_library_access(const char *start, size_t size) {
  const Object *o = size ? find(start) : NULL;
  if (o && !holds(o, start, size)) note_bad_access(PASSED_OUTSIDE, o);
  else if (o) check_alive(o, start + size - 1);
}

void __m_library_move(const void *to, const void *from, size_t size) {
  if (size && (uintptr_t)to < NULL_PAGES) crash_on_null(); // as the begin of an empty vector is
  if (is_ours(to, size)) crash(WILD_POINTER, NULL); // An erase outside a vector can ask for any size.
  __m_library_access(to, size);
  __m_library_access(from, size);
  spend(size >> 8);
  __m_copy(site, to, from, size);
}

void __m_library_resize(const char *first, const char *last) {
  Object *o = find(first);
  if (o && holds(o, last, 0)) o->spare = o->start + o->size - last;
}

void __m_library_sort(const char *first, const char *last) {
  if (last < first || is_ours(first, last - first)) crash(WILD_POINTER, NULL);
  spend((last - first) >> 4);
}

void __m_returned(int at) {
  static size_t printed;
  site = at;
  if (missing.is_coming) note_bad_access(NO_ELEMENT, NULL); // It was not handed out, but taken, as by pop.
  missing.is_coming = false;
  take_back_marks();
  if (is_muted) fflush(stdout), is_muted = false;
  if (recording()) {
    for (int i = 0; i < named_count; i++) report_changes(&tables->named[i]);
    for (int i = 0; i < block_count; i++) report_changes(&tables->blocks[i]);
  }
  if (!recording() && !request.board.cell_size) return;
  fflush(stdout);
  if (output.size == printed) return;
  printed = output.size;
  record(PRINTED, at, NULL, 0, printed);
  look_at_board(sights.board_at_print);
}

void __m_input(int at, const void *address) {
  if (recording()) record(INPUT, at, address, 0, 0);
}

void __m_crash_if(int at, bool condition, Fault fault) {
  site = at;
  if (condition) crash(fault, NULL);
}

// The switches of an edited program; see ../../edit. Each gives what the student
// wrote, unless the request names its point.

static const Switch *switch_at(int point) {
  for (int i = 0; i < MOST_SWITCHES && request.switches[i].point; i++) {
    if (request.switches[i].point == point) return &request.switches[i];
  }
  return NULL;
}

// Returns the one of some points that is on, if any is. They end with a 0.
int __m_point(const int *points) {
  if (!request.switches[1].point) return request.switches[0].point; // Most runs need no search.
  while (*points && !switch_at(*points)) points++;
  return *points;
}

bool __m_is(int point) { return switch_at(point); }

int64_t __m_wide_constant(int point, int64_t written) {
  const Switch *on = switch_at(point);
  return on ? on->value : written;
}

bool __m_wide_compare(int point, bool written, int64_t a, int64_t b) {
  const Switch *on = switch_at(point);
  return on ? on->value & (a < b ? 1 : a == b ? 2 : 4) : written;
}

int64_t __m_wide_calculate(int point, int64_t written, int64_t a, int64_t b) {
  int sign = __m_wide_constant(point, 0);
  switch (sign) {
    case 0: return written;
    case '+': return (uint64_t)a + b;
    case '-': return (uint64_t)a - b;
    case '*': return (uint64_t)a * b;
    case '=': return b;
    case '<': return (uint64_t)a << (b & 63);
    case '>': return a >> (b & 63);
    case 'p': return a == 2 ? 1ull << (b & 63) : written;
  }
  if (b <= 0) crash(DIVISION, NULL);
  return sign == '/' ? a / b : a % b;
}

// The same three, for an int.
int __m_constant(int point, int written) { return __m_wide_constant(point, written); }
bool __m_compare(int point, bool written, int a, int b) { return __m_wide_compare(point, written, a, b); }
int __m_calculate(int point, int written, int a, int b) { return __m_wide_calculate(point, written, a, b); }

int __m_offset(int point, int written) { return written + __m_constant(point, 0); }

void *__m_choose(int point, void *written, void *a, void *b, void *c, void *d, void *e, void *f) {
  const Switch *on = switch_at(point);
  return on ? (void *[]){a, b, c, d, e, f}[on->value] : written;
}

// Says yes so many times in a row and then no; or always yes, for 0.
bool __m_again(int times) {
  static int rounds;
  spend(1);
  if (times == 0 || ++rounds <= times) return true;
  rounds = 0;
  return false;
}

int __m_get_number(void) {
  int number = 0;
  scanf("%d", &number);
  return number;
}

void __m_put(int character) { putchar(character); }

// The student's own prints look at the board in __m_returned.
void __m_put_count(int count) {
  printf("%d ", count);
  look_at_board(sights.board_at_print);
}

// Stands in for an endl that is left out.
void *__m_same(void *stream) { return stream; }

void __m_clear(char *start, size_t size) {
  spend(size >> 8);
  memset(start, 0, size);
}

void __m_copy_whole(char *to, const char *from, size_t size) {
  spend(size >> 8);
  memmove(to, from, size);
}

typedef struct { char *address; size_t size; } Place;

static int value_of(Place p) { return value_at(__m_read(site, p.address, p.address, p.size), p.size); }

static void assign(Place p, int64_t value) { memcpy(destination(site, p.address, p.address, p.size, true), &value, p.size); }

// Acts out a short statement. Returns 1 to leave out the next statement, 2 for the rest of its block, or else 0.
static int act(int action, const Place *places) {
  enum { SET, ADD, DOUBLE, TAKE, TAKE_TWICE, TAKE_INSTEAD, GUARD_BY_TILE, GUARD_BY_SPACE, GUARD_REST_BY_TILE, GUARD_REST_BY_SPACE };
  int verb = action & 15, number = action >> 20;
  Place target = places[action >> 4 & 255], source = places[action >> 12 & 255];
  switch (verb) {
    case SET: assign(target, number); return 0;
    case ADD: assign(target, value_of(target) + (int64_t)number); return 0;
    case DOUBLE: assign(target, value_of(target) * (int64_t)2); return 0;
    case TAKE: assign(target, value_of(source) + (int64_t)number); return 0;
    case TAKE_TWICE: assign(target, value_of(source) * (int64_t)2); return 0;
    case TAKE_INSTEAD: assign(target, value_of(source)); return 1;
  }
  bool wants_tile = verb == GUARD_BY_TILE || verb == GUARD_REST_BY_TILE;
  if ((value_of(target) != 0) == wants_tile) return 0;
  return verb < GUARD_REST_BY_TILE ? 1 : 2;
}

// Acts out all that the request has for a point, on some addresses with their sizes. Returns what the last one does.
int __m_act(int point, int count, ...) {
  static Place places[256];
  va_list given;
  va_start(given, count);
  for (int i = 0; i < count; i++) {
    places[i].address = va_arg(given, char *);
    places[i].size = va_arg(given, size_t);
  }
  va_end(given);
  int left_out = 0;
  for (const Switch *on = request.switches; on < request.switches + MOST_SWITCHES; on++) {
    if (on->point == point) left_out = act(on->value, places);
  }
  return left_out;
}

// What web/worker/machine.js calls.

void __wasm_call_ctors(void);
void __m_globals(void);
int __m_main(char **argv);

void *EXPORT(request_address)(void) { return &request; }

void *EXPORT(end_of_globals)(void) { return &__heap_base; }

// Always ends in a trap, which leaves nothing of the program running.
void EXPORT(run)(void) {
  static char name[] = "main", *argv[] = {name, NULL};
  output.text = tables->output;
  errors.text = tables->errors;
  __m_globals();
  __wasm_call_ctors();
  exit(__m_main(argv));
}

const Part *EXPORT(answer)(bool engine_stack_overflowed) {
  if (reports.end.fault == TRAPPED) reports.end = report_of(engine_stack_overflowed ? TOO_DEEP : TRAPPED, NULL);
  if (reports.end.fault == TOO_DEEP) reports.end.site = depth > DEEP ? deep_call : reports.last_call;
  reports.steps += ((uintptr_t)&__heap_base - STACK) >> 11;
  sights.input_taken -= __freadahead(stdin);
  const Part parts[] = {
    {&reports, 3 * sizeof(int) + (1 + bad_access_count) * sizeof(Report)}, {output.text, output.size}, {errors.text, errors.size},
    {assertion, strlen(assertion)}, {tables->events, event_count * sizeof(Event)}, {reached, reached_count}, {&sights, sizeof sights},
  };
  static Part whole; // has each part after its size
  char *end = tables->answer;
  for (const Part *p = parts; p < parts + sizeof parts / sizeof *p; p++) {
    end = mempcpy(mempcpy(end, &p->size, sizeof p->size), p->start, p->size);
  }
  whole = (Part){tables->answer, end - tables->answer};
  return &whole;
}

// In place of the C library's own. The program gets its input and two outputs,
// and nothing else.

static bool closed[3]; // as by a freopen that fails

int close(int file) {
  if ((unsigned)file < 3) closed[file] = true;
  return 0;
}

ssize_t read(int file, void *buffer, size_t size) {
  size_t left = request.input_size - sights.input_taken;
  if (file != 0 || closed[0]) return -1;
  if (size > left) size = left;
  memcpy(buffer, request.input + sights.input_taken, size);
  sights.input_taken += size;
  return size;
}

ssize_t readv(int file, const struct iovec *pieces, int count) {
  ssize_t total = 0;
  for (int i = 0; i < count; i++) total += read(file, pieces[i].iov_base, pieces[i].iov_len);
  return total < 0 ? -1 : total;
}

ssize_t write(int file, const void *buffer, size_t size) {
  if (file != 1 && file != 2 || closed[file]) return -1;
  if (file == 1 && is_muted) return size;
  Output *to = file == 1 ? &output : &errors;
  size_t fitting = size < MAX_OUTPUT - to->size ? size : MAX_OUTPUT - to->size;
  memcpy(to->text + to->size, buffer, fitting);
  to->size += fitting;
  if (fitting < size && to == &output) {
    reports.end = report_of(OUTPUT_FULL, NULL);
    __builtin_trap(); // To flush would come back here.
  }
  return size;
}

ssize_t writev(int file, const struct iovec *pieces, int count) {
  ssize_t total = 0;
  for (int i = 0; i < count; i++) total += write(file, pieces[i].iov_base, pieces[i].iov_len);
  return total;
}

_Noreturn void _Exit(int status) {
  reports.end.index = status & 255; // as on Unix
  end(status & 255 ? EXIT_STATUS : NO_FAULT);
}

_Noreturn void abort(void) { crash(ABORTED, NULL); }

_Noreturn void __assert_fail(const char *condition, const char *file, int line, const char *function) {
  assertion = condition;
  crash(ASSERTION, NULL);
}

void *__cxa_allocate_exception(size_t size) { crash(THROWN, NULL); }
void __cxa_throw(void *exception, void *type, void (*destroy)(void *)) { crash(THROWN, NULL); }

// Blocks are not used again, so that each keeps its bounds.
void *malloc(size_t size) {
  enum { MAX_CLEARED = 256 << 10 };
  char *start = (char *)(((uintptr_t)heap_end + PADDING + 15) & ~15);
  size_t room = (char *)tables - start;
  if (size > room || room - size < 2 * PADDING || block_count == MAX_OBJECTS) {
    if (size <= INT32_MAX) crash(OUT_OF_MEMORY, NULL);
    return NULL;
  }
  heap_end = start + size + PADDING;
  memset(start, 0, size < MAX_CLEARED ? size : MAX_CLEARED); // as new memory is on a judge
  tables->blocks[block_count] = (Object){start, size, NONE, IS_PADDED};
  announce(&tables->blocks[block_count++], 0);
  return start;
}

static Object *block_to_give_back(const char *start) {
  Object *o = find(start);
  if (o && (o->variable != NONE || o->start != start)) crash(FREED_NO_BLOCK, NULL);
  if (o && o->flags & IS_FREED) crash(FREED_TWICE, NULL);
  if (o && o->flags & IS_MOVED) note_bad_access(USED_AFTER_FREE, NULL);
  return o;
}

// Only a large block that is the newest is worth giving back.
void free(void *start) {
  Object *o = block_to_give_back(start), *newest = &tables->blocks[block_count - 1];
  if (o) {
    look_at_board(sights.board_at_end);
    o->flags |= IS_FREED;
    o->mirror = NULL;
    memset(o->start, FREED, o->size < 16 ? o->size : 16); // A judge's library keeps its own lists there.
  }
  if (block_count && newest->start == start && newest->size >= 4096) {
    heap_end = newest->start - PADDING;
    block_count--;
  }
}

void *calloc(size_t count, size_t size) {
  void *start = __builtin_mul_overflow(count, size, &size) ? NULL : malloc(size);
  return start ? memset(start, 0, size) : NULL;
}

// On a judge, a block that grows may move or stay. Here it moves, and the old pointer still works, but its use is noted.
void *realloc(void *old, size_t size) {
  Object *o = block_to_give_back(old);
  if (o && size <= o->size) {
    o->size = size;
    return old;
  }
  void *start = malloc(size);
  if (start && o) {
    memcpy(start, old, o->size);
    o->flags |= IS_MOVED;
    o->mirror = NULL;
  }
  return start;
}

void *aligned_alloc(size_t alignment, size_t size) { return malloc(size); }
int posix_memalign(void **start, size_t alignment, size_t size) { return !(*start = malloc(size)); }
void *__libc_malloc(size_t size) { return malloc(size); }
void *__libc_calloc(size_t count, size_t size) { return calloc(count, size); }
void __libc_free(void *start) { free(start); }

// The library measures a text with these two before it prints it.

size_t strnlen(const char *text, size_t most) {
  const Object *o = find(text);
  size_t length = 0;
  while (length < most && text[length]) length++;
  if (o && holds(o, text, 1) && !holds(o, text, length + (length < most))) note_bad_access(UNENDED_TEXT, o);
  return length;
}

size_t strlen(const char *text) { return strnlen(text, SIZE_MAX); }

void __m_text(const char *text) {
  if (find(text)) strnlen(text, SIZE_MAX);
}

// The input is a pipe, as it is for the command. So, as with glibc, flushing or
// seeking it does nothing, and giving up its buffer loses what was in there.
// The linker's --wrap leads the library's names here.

int __real_fflush(FILE *);
int __real_setvbuf(FILE *, char *, int, size_t);

int __wrap_fflush(FILE *file) { return file == stdin ? 0 : __real_fflush(file); }
int fseek(FILE *file, long offset, int whence) { return -1; }
void rewind(FILE *file) { clearerr(file); }

int __wrap_setvbuf(FILE *file, char *buffer, int mode, size_t size) {
  if (file != stdin) return __real_setvbuf(file, buffer, mode, size);
  if (buffer || mode == _IONBF) __fpurge(stdin);
  return 0;
}

// A judge's folder is empty. What is written there, such as a log, goes nowhere.

static ssize_t discard(void *cookie, const char *text, size_t size) { return size; }

FILE *fopen(const char *name, const char *mode) {
  static bool has_written;
  if (!strcmp(name, "/dev/stdin")) return stdin;
  if (!strcmp(name, "/dev/stdout")) return stdout;
  if (mode[0] == 'r' ? has_written : strchr(mode, '+') != NULL) crash(READ_FILE, NULL);
  if (mode[0] == 'r') return NULL;
  has_written = true;
  return fopencookie(NULL, mode, (cookie_io_functions_t){.write = discard});
}

FILE *freopen(const char *name, const char *mode, FILE *file) {
  if (!name || !strncmp(name, "/dev/std", 8)) return file;
  fflush(file);
  if (file == stdin) __fpurge(file);
  close(fileno(file));
  return mode[0] == 'r' ? NULL : file;
}

void (*signal(int number, void (*handler)(int)))(int) { return NULL; }
void __SIG_IGN(int number) {}
void __SIG_ERR(int number) {}
int getpid(void) { return 2; }

// Time passes with the steps, so that each run is the same.
int clock_gettime(clockid_t clock, struct timespec *now) {
  *now = (struct timespec){.tv_sec = 1 + reports.steps / 1000000, .tv_nsec = reports.steps % 1000000 * 1000};
  return 0;
}

char *getenv(const char *name) { return NULL; }
clock_t clock(void) { return reports.steps * (CLOCKS_PER_SEC / 1000000); }

int nanosleep(const struct timespec *time, struct timespec *left) {
  spend(1000);
  return 0;
}

unsigned sleep(unsigned seconds) { return nanosleep(NULL, NULL); }
int usleep(unsigned microseconds) { return nanosleep(NULL, NULL); }

// As on a judge, system("pause") finds no such command.
int system(const char *command) { return 127 << 8; }

// C99 has gets, but this library does not.
char *gets(char *line) {
  int c, length = 0;
  while ((c = getchar()) != EOF && c != '\n') line[length++] = c;
  line[length] = 0;
  return c == EOF && length == 0 ? NULL : line;
}
