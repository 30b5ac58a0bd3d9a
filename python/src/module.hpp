// The private module behind the Python package. It speaks in ids, flat arrays and tuples; names, defaults
// and documentation are in the package.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <wayfield/wayfield.hpp>

namespace wayfield::python {

namespace py = pybind11;

void bind_maps(py::module_& module);
void bind_terrains(py::module_& module);
void bind_map_parts(py::module_& module);
void bind_figures(py::module_& module);
void bind_graphs(py::module_& module);
void bind_queries(py::module_& module);
void bind_fields(py::module_& module);
void bind_chunks(py::module_& module);
void bind_batches(py::module_& module);
void bind_studies(py::module_& module);
void bind_experiments(py::module_& module);
void bind_files(py::module_& module);
void bind_terrain_files(py::module_& module);
void bind_landmarks(py::module_& module);
void bind_analysis(py::module_& module);
void bind_walks(py::module_& module);
void bind_sight(py::module_& module);
void bind_crowds(py::module_& module);
void bind_databases(py::module_& module);
void bind_pictures(py::module_& module);

/// Python cannot make one itself, since it would hold no C++ object.
template <class Value>
void opaque_class(py::module_& module, const char* name) {
    const py::custom_type_setup setup{
        [](PyHeapTypeObject* type) { type->ht_type.tp_flags |= Py_TPFLAGS_DISALLOW_INSTANTIATION; }};
    py::class_<Value>{module, name, py::is_final(), setup}.def("__reduce__", [](const Value&) {
        throw py::type_error{
            "of Wayfield's objects, only maps, rules, graphs, fields and plain results can be pickled or "
            "copied"};
    });
}

}  // namespace wayfield::python
