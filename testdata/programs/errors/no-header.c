#include <studio.h> // want plain.no-header

// want verdict.compile-error
