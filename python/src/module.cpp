#include <pthread.h>

#include <wayfield/detail/parallel.hpp>

#include "sharing.hpp"

PYBIND11_MODULE(_core, module) {
    using namespace wayfield;
    using namespace wayfield::python;

    module.attr("version") = WAYFIELD_VERSION;
    const py::handle error = py::register_exception<Error>(module, "Error", PyExc_ValueError);
    error.attr("__doc__") = "Bad input. The message names the cause and the place.";
    py::register_exception<UnpricedTerrain>(module, "UnpricedTerrain", error).attr("__doc__") =
        "A map has terrains that neither it nor the rules give a price.";
    py::register_exception<OutOfDate>(module, "OutOfDate", error).attr("__doc__") =
        "Something made from a graph was used after an edit, without an update.";

    module.def("limit_threads", [](std::optional<std::size_t> count) {
        constexpr std::size_t most = 1024;
        if (count && (count == 0 || count > most))
            detail::fail("there must be from 1 to ", most, " threads, not ", *count);
        limit_threads(count.value_or(0));
    });

    py::module_::import("atexit").attr("register")(py::cpp_function{Shutdown::wait_for_work});
    pthread_atfork(nullptr, nullptr, [] { Shutdown::running_work = 0; });

    bind_maps(module);
    bind_terrains(module);
    bind_map_parts(module);
    bind_figures(module);
    bind_graphs(module);
    bind_queries(module);
    bind_fields(module);
    bind_chunks(module);
    bind_batches(module);
    bind_studies(module);
    bind_experiments(module);
    bind_files(module);
    bind_terrain_files(module);
    bind_landmarks(module);
    bind_analysis(module);
    bind_walks(module);
    bind_sight(module);
    bind_crowds(module);
    bind_databases(module);
    bind_pictures(module);
}
