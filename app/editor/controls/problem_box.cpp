#include "app/editor/controls/problem_box.h"

#include "app/base/wording/words.h"

namespace gridwave {

ProblemBox::ProblemBox(const QString& none, bool needsMaps) : problems_(1), needsMaps_(needsMaps)
{
    setObjectName("problem");
    setMaxVisibleItems(20);
    addItem(none);
    for (const std::string& name : shippedProblemNames()) {
        if (const auto problem = shippedProblem(name); !needsMaps || !problem->puzzle->isMapless())
            addItem(titleOf(*problems_.emplace_back(problem)));
    }
}

void ProblemBox::setProblem(const std::shared_ptr<const Problem>& problem)
{
    if (needsMaps_ && problem && problem->puzzle->isMapless())
        return setCurrentIndex(0);
    const auto isSame = [&](const auto& listed) {
        return listed && problem ? *listed == *problem : listed == problem;
    };
    const auto place =
        static_cast<int>(std::ranges::find_if(problems_, isSame) - problems_.begin());
    if (place == count())
        addItem(titleOf(*problems_.emplace_back(problem)));
    setCurrentIndex(place);
}

QString titleOf(const Problem& problem)
{
    return forLabel(translatedContent(QString::fromStdString(
                        problem.title.empty() ? problem.name : problem.title)),
                    80);
}

} // namespace gridwave
