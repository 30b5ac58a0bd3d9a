// Boost 1.74's integral_c casts the numbers beside an enum's value to that enum, even if it cannot hold them.
// Clang refuses that from version 20 on, so clang-tidy reads this first.
#ifdef __cplusplus
#include <boost/mpl/aux_/static_cast.hpp>
#pragma push_macro("BOOST_MPL_AUX_STATIC_CAST")
#undef BOOST_MPL_AUX_STATIC_CAST
#define BOOST_MPL_AUX_STATIC_CAST(T, x) (__builtin_constant_p(static_cast<T>(x)) ? static_cast<T>(x) : T())
#include <boost/mpl/integral_c.hpp>
#pragma pop_macro("BOOST_MPL_AUX_STATIC_CAST")
#endif
