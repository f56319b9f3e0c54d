// Finding Collision Risks: moves every robot a second at a time and counts the robots on each cell.
#include <bits/stdc++.h>
using namespace std;

struct Robot {
    int r, c, leg;
    vector<int> stops;
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int R, C, N, X, M;
    cin >> R >> C >> N >> X >> M;
    vector<pair<int, int>> points(N + 1);
    for (int i = 1; i <= N; i++) cin >> points[i].first >> points[i].second;
    vector<Robot> robots(X);
    for (Robot &robot : robots) {
        robot.stops.resize(M);
        for (int &stop : robot.stops) cin >> stop;
        tie(robot.r, robot.c) = points[robot.stops[0]];
        robot.leg = 1;
    }
    vector<vector<int>> crowd(R + 1, vector<int>(C + 1));
    long long risks = 0;
    while (!robots.empty()) {
        for (const Robot &robot : robots) risks += ++crowd[robot.r][robot.c] == 2;
        for (const Robot &robot : robots) crowd[robot.r][robot.c] = 0;
        auto done = [&](const Robot &robot) { return robot.leg == M; };
        robots.erase(remove_if(robots.begin(), robots.end(), done), robots.end());
        for (Robot &robot : robots) {
            auto [r, c] = points[robot.stops[robot.leg]];
            if (robot.r != r)
                robot.r += robot.r < r ? 1 : -1;
            else
                robot.c += robot.c < c ? 1 : -1;
            robot.leg += robot.r == r && robot.c == c;
        }
    }
    cout << risks << '\n';
}
