#include "judge/internal/package/sample_picture.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <cmath>

namespace tiltbox {
namespace {

/// Indices into `kPalette`.
enum class Ink : char { White, Grid, Wall, Black, Red, Blue, Green, Brown };
constexpr std::array<unsigned char, 24> kPalette{255, 255, 255, 200, 204, 210, 84, 92,  105, 20,  22,  26,
                                                 205, 48,  48,  40,  96,  205, 30, 130, 84,  160, 104, 44};

struct Look {
    Piece piece;
    Ink ink;
    bool isRound;
    /// Its letter: seven rows of five dots.
    std::array<unsigned char, 7> dots;
};

constexpr std::array<unsigned char, 7> kLetterB{0b11110, 0b10001, 0b10001, 0b11110, 0b10001, 0b10001, 0b11110};
constexpr std::array kLooks{
    Look{Piece::Red, Ink::Red, true, {0b11110, 0b10001, 0b10001, 0b11110, 0b10100, 0b10010, 0b10001}},
    Look{Piece::Blue, Ink::Blue, true, kLetterB},
    Look{Piece::Hole, Ink::Black, true, {0b01110, 0b10001, 0b10001, 0b10001, 0b10001, 0b10001, 0b01110}},
    Look{Piece::Player, Ink::Blue, true, {0b01111, 0b10000, 0b10000, 0b01110, 0b00001, 0b00001, 0b11110}},
    Look{Piece::Box, Ink::Brown, false, kLetterB},
    Look{Piece::Target, Ink::Green, true, {0b11111, 0b00100, 0b00100, 0b00100, 0b00100, 0b00100, 0b00100}},
};

/// `x` and `y` go from -1 to 1 across the cell.
Ink inkAt(Cell cell, double x, double y) {
    const double squareRadius = std::max(std::abs(x), std::abs(y));
    if (squareRadius > 0.96)
        return Ink::Grid;
    const auto look = std::ranges::find_if(kLooks, [cell](const Look& each) { return cell.has(each.piece); });
    if (look == kLooks.end() || (look->isRound ? std::hypot(x, y) : squareRadius) > 0.8)
        return cell.isWall() ? Ink::Wall : Ink::White;
    constexpr double kDotSide = 0.125;
    const auto row = static_cast<int>(std::floor(y / kDotSide + 3.5));
    const auto column = static_cast<int>(std::floor(x / kDotSide + 2.5));
    const bool isOfLetter =
        row >= 0 && row < 7 && column >= 0 && column < 5 && (look->dots[row] >> (4 - column) & 1) != 0;
    return isOfLetter ? Ink::White : look->ink;
}

QByteArray bigEndian(quint32 number) {
    QByteArray bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray pngChunk(const char* type, const QByteArray& data) {
    // Qt has no CRC-32.
    quint32 check = ~0U;
    for (const char byte : QByteArray(type + data)) {
        check ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit)
            check = (check >> 1) ^ ((check & 1) != 0 ? 0xEDB88320U : 0);
    }
    return bigEndian(static_cast<quint32>(data.size())) + type + data + bigEndian(~check);
}

} // namespace

QByteArray samplePictureOf(const Board& board) {
    const int side = std::clamp(2048 / std::max(board.rows(), board.columns()), 8, 128);
    const auto across = [side](int pixel) { return (2.0 * (pixel % side) + 1) / side - 1; };
    QByteArray pixels;
    for (int y = 0; y < board.rows() * side; ++y) {
        // Each line begins with its filter, which is none.
        pixels += '\0';
        for (int x = 0; x < board.columns() * side; ++x)
            pixels += static_cast<char>(inkAt(board.at({y / side, x / side}), across(x), across(y)));
    }
    const QByteArray eightBitPalette("\x08\x03\0\0\0", 5);
    // qCompress puts the length before the stream.
    return "\x89PNG\r\n\x1A\n" +
           pngChunk("IHDR", bigEndian(board.columns() * side) + bigEndian(board.rows() * side) + eightBitPalette) +
           pngChunk("PLTE", QByteArrayView(kPalette).toByteArray()) + pngChunk("IDAT", qCompress(pixels).mid(4)) +
           pngChunk("IEND", {});
}

} // namespace tiltbox
