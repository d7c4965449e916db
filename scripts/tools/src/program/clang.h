/* Goes before every C source. GCC refuses this warning's name as a flag, and Clang is silent
   without it where it takes a const variable for a constant, as in enum { M = N }. */
#ifdef __clang__
#pragma clang diagnostic warning "-Wgnu-folding-constant"
#endif
