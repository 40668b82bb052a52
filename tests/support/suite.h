#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace gridwave::testing {

using SuiteMaker = std::function<std::unique_ptr<QObject>()>;

bool registerSuite(const char* sourceFile, SuiteMaker maker);

/// Runs the suite that the first argument names by its file, or all of them. Further arguments
/// go to Qt Test.
int runSuites(QStringList arguments);

} // namespace gridwave::testing

#define GRIDWAVE_SUITE(Suite)                                                                      \
    const bool is##Suite##Registered =                                                             \
        gridwave::testing::registerSuite(__FILE__, [] { return std::make_unique<Suite>(); });
