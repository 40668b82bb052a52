#include "tests/support/suite.h"

#include <QFileInfo>

#include <map>

namespace gridwave::testing {
namespace {

std::map<QString, SuiteMaker>& suites()
{
    static std::map<QString, SuiteMaker> byName;
    return byName;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteMaker maker)
{
    return suites().emplace(QFileInfo(sourceFile).baseName(), std::move(maker)).second;
}

int runSuites(QStringList arguments)
{
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite called %s.", qPrintable(wanted));
        return 1;
    }
    int failures = 0;
    for (const auto& [name, make] : suites()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(make().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace gridwave::testing
