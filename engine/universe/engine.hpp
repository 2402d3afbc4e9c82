#pragma once

namespace lifefate {

enum class Engine { kAuto, kHashLife, kTiles };

}  // namespace lifefate
