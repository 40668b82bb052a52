#include "core/pictures/picture.h"

#include <array>

namespace gridwave {

// Otsu's method: the split with the greatest variance between its two sides.
int findThreshold(const GreyPicture& picture)
{
    std::array<std::int64_t, 256> histogram{};
    std::int64_t sum = 0;
    for (const std::uint8_t grey : picture.pixels) {
        ++histogram[grey];
        sum += grey;
    }

    std::int64_t darkCount = 0;
    std::int64_t darkSum = 0;
    double best = 0;
    int firstBest = PictureSettings().threshold;
    int lastBest = firstBest;
    for (int grey = 0; grey < 255; ++grey) {
        darkCount += histogram[static_cast<std::size_t>(grey)];
        darkSum += histogram[static_cast<std::size_t>(grey)] * grey;
        const auto dark = static_cast<double>(darkCount);
        const auto light = static_cast<double>(std::ssize(picture.pixels) - darkCount);
        if (dark == 0 || light == 0)
            continue;
        const double gap =
            static_cast<double>(sum - darkSum) / light - static_cast<double>(darkSum) / dark;
        const double variance = dark * light * gap * gap;
        if (variance > best)
            firstBest = grey + 1;
        if (variance >= best) {
            best = variance;
            lastBest = grey + 1;
        }
    }
    // Greys that no pixel has all tie.
    return (firstBest + lastBest) / 2;
}

} // namespace gridwave
