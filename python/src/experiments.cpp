#include "conversions.hpp"
#include "sharing.hpp"

namespace wayfield::python {

void bind_experiments(py::module_& /*module*/) {}

}  // namespace wayfield::python
