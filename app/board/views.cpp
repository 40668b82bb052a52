#include "app/board/views.h"
#include "app/board/board_painter.h"

namespace gridwave {

std::span<const ViewKind> allViews()
{
    // The one list of views, in the order of `View`.
    static constexpr std::array views{
        ViewKind{View::Flat, "flat", QT_TRANSLATE_NOOP("Words", "&Flat"), "2", false, paintBoard},
        ViewKind{View::ThreeD, "3d", QT_TRANSLATE_NOOP("Words", "&3D"), "3", true, paintBoard},
    };
    return views;
}

const ViewKind& kindOf(View view)
{
    return allViews()[static_cast<std::size_t>(view)];
}

std::optional<View> viewNamed(const QString& name)
{
    const auto found =
        std::ranges::find_if(allViews(), [&](const ViewKind& kind) { return name == kind.name; });
    return found == allViews().end() ? std::nullopt : std::optional(found->view);
}

} // namespace gridwave
