#include "core/pictures/lattice.h"

#include <bit>
#include <cmath>
#include <complex>
#include <numbers>

namespace gridwave {
namespace {

using Phasor = std::complex<double>;

constexpr double fullTurn = 2 * std::numbers::pi;

/// The fast Fourier transform. The size must be a power of two.
std::vector<Phasor> fourierTransform(std::vector<Phasor> values)
{
    const std::size_t half = values.size() / 2;
    std::vector<Phasor> next(values.size());
    for (std::size_t stride = half; stride > 0; stride /= 2) {
        for (std::size_t block = 0; block < half; block += stride) {
            const Phasor twist = std::polar(
                1.0, -fullTurn * static_cast<double>(block) / static_cast<double>(values.size()));
            for (std::size_t i = block; i < block + stride; ++i) {
                const Phasor odd = twist * values[i + block + stride];
                next[i] = values[i + block] + odd;
                next[i + half] = values[i + block] - odd;
            }
        }
        values.swap(next);
    }
    return values;
}

double weightOfFaces(const std::vector<WallFace>& faces)
{
    double total = 0;
    for (const WallFace& face : faces)
        total += face.weight;
    return total;
}

/// Entry `i` says how well the faces repeat at a pitch of `size / i`, from 0 to 1. Fronts and backs
/// are judged apart, so that it does not matter how thick the walls are.
std::vector<double> regularityOf(const WallFaces& faces, std::size_t size)
{
    std::vector<double> regularity(size);
    for (const auto* side : {&faces.fronts, &faces.backs}) {
        const double total = weightOfFaces(*side);
        std::vector<Phasor> signal(size);
        for (const WallFace& face : *side)
            signal[static_cast<std::size_t>(face.position - faces.first)] = face.weight / total;
        const std::vector<Phasor> spectrum = fourierTransform(std::move(signal));
        for (std::size_t i = 0; i < size; ++i)
            regularity[i] += std::abs(spectrum[i]) / 2;
    }
    return regularity;
}

/// The faces' mean position, with positions a pitch apart taken as the same.
double phaseOf(const std::vector<WallFace>& faces, double pitch, double tolerance)
{
    const auto meanNear = [&](double phase, double reach) {
        Phasor sum;
        for (const WallFace& face : faces) {
            if (std::abs(std::remainder(face.position - phase, pitch)) <= reach)
                sum += std::polar(face.weight, fullTurn * face.position / pitch);
        }
        return sum == Phasor() ? phase : std::arg(sum) / fullTurn * pitch;
    };
    // Marks pull the first mean aside, by as much as a thin wall is thick.
    return meanNear(meanNear(0, pitch), tolerance + 0.5);
}

/// Marks pull the spectrum's peak aside too. Least squares over the faces that fit puts it right.
double refinedPitch(const WallFaces& faces, double pitch, double tolerance)
{
    double covariance = 0;
    double variance = 0;
    for (const auto* side : {&faces.fronts, &faces.backs}) {
        const double phase = phaseOf(*side, pitch, tolerance);
        const double middle = (faces.first + faces.end) / 2.0;
        for (const WallFace& face : *side) {
            const double error = std::remainder(face.position - phase, pitch);
            const double distance = face.position - middle;
            if (std::abs(error) <= tolerance + 0.5) {
                covariance += face.weight * distance * error;
                variance += face.weight * distance * distance;
            }
        }
    }
    return pitch * (1 + std::clamp(covariance / std::max(variance, 1.0), -0.05, 0.05));
}

double strayShare(const std::vector<WallFace>& faces, double phase, double pitch, double tolerance)
{
    double stray = 0;
    for (const WallFace& face : faces) {
        // A short face may belong to a dot or a letter, which need not keep to the lattice.
        if (std::abs(std::remainder(face.position - phase, pitch)) > tolerance)
            stray += face.weight * (face.longest < 0.45 * pitch ? face.longest / pitch : 1);
    }
    return stray / weightOfFaces(faces);
}

std::optional<Lattice> fitLattice(const WallFaces& faces, double pitch)
{
    // A tiny picture has so few faces that some lattice would always come near them all.
    const bool isTiny = faces.end - faces.first <= 24;
    const double tolerance = isTiny ? 0.25 : std::min(0.85 + 0.035 * pitch, 0.28 * pitch);
    pitch = refinedPitch(faces, pitch, tolerance);
    const double front = phaseOf(faces.fronts, pitch, tolerance);
    const double back = phaseOf(faces.backs, pitch, tolerance);
    const double stray = strayShare(faces.fronts, front, pitch, tolerance)
        + strayShare(faces.backs, back, pitch, tolerance);
    if (stray / 2 > 0.1)
        return std::nullopt;
    // Walls of over three quarters of the pitch are whole cells with light lines between them.
    const double thickness = std::remainder(back - front - pitch / 4, pitch) + pitch / 4;
    return Lattice{front + thickness / 2, pitch, thickness};
}

} // namespace

std::vector<Lattice> findLattices(const WallFaces& faces, double finestPitch)
{
    // Padding the signal gives several entries for each whole number of cells.
    const int length = faces.end - faces.first;
    const std::size_t size = std::bit_ceil(8 * static_cast<std::size_t>(length));
    const std::vector<double> regularity = regularityOf(faces, size);

    std::vector<Lattice> lattices;
    for (std::size_t i = 1; i + 1 < size; ++i) {
        const double rise = regularity[i] - regularity[i - 1];
        const double fall = regularity[i] - regularity[i + 1];
        if (regularity[i] < 0.4 || rise <= 0 || fall < 0)
            continue;
        // The top of the parabola through the three entries.
        const double peak = static_cast<double>(i) + (rise - fall) / (rise + fall) / 2;
        const double pitch = static_cast<double>(size) / peak;
        if (pitch < finestPitch)
            break;
        if (const std::optional<Lattice> lattice = fitLattice(faces, pitch))
            lattices.push_back(*lattice);
    }
    return lattices;
}

std::optional<Lattice> latticeNear(const std::vector<Lattice>& lattices, double pitch)
{
    const auto ratio = [pitch](const Lattice& lattice) {
        return std::max(lattice.pitch / pitch, pitch / lattice.pitch);
    };
    const auto nearest = std::ranges::min_element(lattices, {}, ratio);
    if (nearest == lattices.end() || ratio(*nearest) > 1.27)
        return std::nullopt;
    return *nearest;
}

} // namespace gridwave
