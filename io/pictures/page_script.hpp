#pragma once

#include <string_view>

namespace wayfield::io {

/// The text of page.js, which scripts/build-page makes from web/page and web/viewer.
std::string_view page_script();

}  // namespace wayfield::io
