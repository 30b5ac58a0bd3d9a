// The C function pointers through which the library calls src/callbacks.ts.
#include <wayfield/wayfield.h>

extern "C" {

[[clang::import_module("host"), clang::import_name("progress")]] wayfield_bool host_progress(void*, double);
[[clang::import_module("host"), clang::import_name("estimate")]] double host_estimate(void*, uint32_t,
                                                                                      uint32_t);

[[clang::export_name("progress_pointer")]] wayfield_progress progress_pointer() {
    return host_progress;
}

[[clang::export_name("estimate_pointer")]] wayfield_estimate estimate_pointer() {
    return host_estimate;
}
}
