// A solution to 13460 with one mistake in it. Look for it, then ask `marble judge`.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct State { int red, blue, tilts; };

std::string grid;

int roll(int cell, int step) {
    while (grid[cell] != 'O' && grid[cell + step] != '#') cell += step;
    return cell;
}

int fewest_tilts(int cols) {
    std::queue<State> queue;
    std::vector<bool> seen(grid.size());
    queue.push({int(grid.find('R')), int(grid.find('B')), 0});
    for (; !queue.empty() && queue.front().tilts < 10; queue.pop()) {
        State from = queue.front();
        for (int step : {-1, 1, -cols, cols}) {
            State to = {roll(from.red, step), roll(from.blue, step), from.tilts + 1};
            if (grid[to.blue] == 'O') continue;
            if (grid[to.red] == 'O') return to.tilts;
            if (to.red == to.blue) ((from.red - from.blue) * step > 0 ? to.blue : to.red) -= step;
            if (!seen[to.red]) queue.push(to);
            seen[to.red] = true;
        }
    }
    return -1;
}

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    for (std::string row; std::cin >> row;) grid += row;
    std::cout << fewest_tilts(cols) << '\n';
}
