<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BlockWording</name>
    <message>
        <source>Rolling block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the block until it stands on the target. Every cell under it must be a tile, and a fragile tile breaks under a standing block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two S are one lying block. Cracked tiles are fragile, and gaps are holes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A square is the block standing on a cell. A pill is the block lying on the two cells that it touches, and is named by the upper or left one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lying block is written in its upper or left cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block tips over its leading edge, and covers as many cells ahead as it was tall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firm tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fragile tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vertical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>horizontal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll %1 from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll %1 from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll %1 from %2: the block would stand on the fragile tile %3, which breaks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll %1 from %2: the block would have no tile to stand on, and falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll %1 from %2: the block would not have a tile under both halves, and falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>breaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>falls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll %1 from %2: the block rolls over its long edge to %3 and stays %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll %1 from %2: the standing block tips over and lies %4 at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll %1 from %2: the %4 block tips up and stands on %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>The wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the shortest way from the start to the ring? Breadth-first search does not guess a direction. It spreads out every way at once, like a ripple on a pond, and writes on each cell how many moves it took to get there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start takes no moves at all, so it gets a {0|depth}. A move goes up, down, left or right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many cells are one move away?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One in each direction. All the cells at the same distance make up a layer, and this is layer {1|next}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next layer is every cell that touches this one and has no number yet. Picture it before you answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many cells are in the next layer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each yellow cell had four neighbours, but one was the start, and the cells on the diagonals are shared. That leaves {8|queue} new ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on a layer at a time, until the wave touches the target. The number that it gets is the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now a wall is in the way. Without it the target would be {3|straight} moves off. The wave knows nothing about walls: it just flows wherever it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many moves does the shortest route take?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wave went round the end of the wall and arrived after {7|answer} moves. Nobody told it where the gap was. It tried everything, nearest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A computer cannot spread every way at once. It handles one cell at a time, and keeps the others waiting in a queue. It takes the cell at the front, and tries up, down, left and right. Watch the queue grow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start is done. Its neighbours joined the queue in the order in which they were found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cell is taken next?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{(3, 2)|current} has waited longest. A queue is first in, first out, like the line at a shop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From {(3, 2)|current}, the last move to try is right. That leads to a new cell, one move deeper than those that are waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does the new cell go?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the back of the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{(3, 3)|back} waits behind the cells of depth {1|next}. So the queue finishes one layer before it begins the next, and that is all it takes to make a wave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the front of the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is handled at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is the whole program. Go on a state at a time and read the depths in the queue: they are always in order, and never more than one apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if the newest cell were taken first, as from a stack of plates? Then the search runs down one path as far as it goes. Here it would answer {6|wrong} instead of {2|answer}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why mark visited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search has left the start and taken {(2, 1)|current}. The first move that it tries is up, which leads straight back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Should the start join the queue again?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coming back can never make a route shorter. So the search keeps a visited array, the small board beside the map, and skips every cell that is marked in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now it has taken {(1, 2)|current} and is about to try down. The cell there, {(2, 2)|back}, is still waiting in the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does it join a second time?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell is marked the moment that it joins the queue, not when it leaves. So it joins once, however many neighbours find it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marking a cell only when it leaves the queue is a quieter mistake. The answer is still {8|answer}, but copies slip in while a cell waits: the queue takes {41|wrong-reached} cells instead of {25|reached}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first arrival is the shortest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two corridors lead to the target. The search follows both at the same pace, one layer at a time, like two runners who are equally fast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue now holds the cells of depth {3|next}. Every cell before them is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could a cell with no number still turn out to be nearer than these?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any nearer cell is next to a cell that is nearer still. All of those are done, and all their neighbours have been found. Nothing near is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One runner is about to reach the target. The other is still on the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must the search wait for the other, in case that way is shorter?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other has already used {5|depth} moves and is not there yet, so it cannot win. The first arrival is the shortest, and the search may stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rests on two things: every move costs the same, and the oldest state goes first. With a stack, the first arrival here takes {9|wrong} moves instead of {5|answer}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the route back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers say how far, but not which way. So when a cell joins the queue, the search also notes which cell it came from: its parent. Each arc joins a cell to its parent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell {(3, 3)|open} has no number yet. Two of its neighbours are in the queue, and either could find it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which becomes its parent?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{(3, 2)|parent 3 3} was ahead in the queue, so it got there first. A cell joins once, so it has one parent, and the arcs form a tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is found. From the start the tree branches, and most branches lead nowhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where do you begin, to read off the route without guessing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell may have several children, but only one parent. Go from the target to {(2, 5)|parent 3 5}, then to {(2, 4)|parent 2 5}, and so on: each is one move nearer to the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn that list round, and it is the route: {6|answer} moves. Walk it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A state is more than a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This block is two cubes tall. It moves by tipping over an edge, and it must end up standing on the target. Watch how the cells that it covers change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block stands on {(1, 1)|current}, and the search is about to roll it to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cells will it cover?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{(1, 2)|back} and {(1, 3)|back-end}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It tips over and lies on two cells. What it can do next depends on how it lies, so a state is a cell and an orientation: standing, vertical or horizontal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(1, 1) and (1, 2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen from above, a square is the block standing, and a pill is the block lying on the two cells that it touches. The visited array has a board for each orientation. The search itself has not changed at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block has already lain across the target several times. Now suppose that a program marks only the cell, as it would in a maze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does that program do with a second orientation on a marked cell?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wrongly skips it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lying on a cell and standing on it are different states. The right search needs {7|answer} moves here. With one mark a cell, states that the route needs are shut out, and the answer is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It rightly skips it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It queues it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fragile tiles and lying starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cracked tile bears half a block, but not a whole one. The block is standing on {(1, 1)|current}, and the next roll is to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May it lie with one half on the cracked tile?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lying block spreads its weight, so this state joins the queue like any other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the search has taken that lying state, at {(1, 2)|current}. Another roll to the right would stand the block up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does that state join the queue?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block would stand on a cracked tile, which breaks. Only the rule for a move has changed. The queue and the marks are as before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the map&apos;s text has two X side by side. That is one block that is already lying down, and not two starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many states are in the queue at first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time as part of the state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each move takes a minute, and after each minute the stair turns a quarter. You may cross it, in one move, only if it points your way as you set out. At minute {0|depth} it does, but you are not there yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many minutes to the target?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After one step the stair has turned away. Waiting a minute turns it back, and then you cross and step: {4|answer} minutes. Waiting is a move like any other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the stair turn while the walker waits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To wait is to arrive in a cell that is already marked. A search that marks only cells would refuse it. So the state must include the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the time must a state remember?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the minute is even or odd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two minutes later the map looks the same. So a cell has just two states, drawn as its left half for even minutes and its right half for odd ones, and the search always ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this map there is also a way round. A program that never waits takes it, and answers {4|wrong} instead of {2|answer}. It still passes the judge&apos;s sample, which needs no waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route at all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is walled in. You can see that, but the search cannot: it only ever looks at the neighbours of one cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How will the search find out?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue runs empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the {8|states} cells on this side joined once and left once. An empty queue proves that everything within reach has been tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It hits the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is where marks matter most. Without them the search goes round and round the ring, and the queue never empties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here nothing is walled in, and the block can even roll over the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can the block stand on the target?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stands only on every third cell, and the target is not one of them. The cells are joined, but the states are not. The search tried all {5|states} that it could reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block may lie on the cracked tiles, but it must never stand on one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is one cell away, and still it takes several rolls to stand on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thin ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lying start, and a bridge that bears only a lying block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switchbacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small board can hide a long route, because every cell has three states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wave runs down both corridors, and the shorter one arrives first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With nothing in the way, each layer is a diamond.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hedges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead ends leave the queue and never come back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walled in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search ends with an empty queue, which proves that there is no route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worth the wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the stairs beats walking round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right on time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every stair happens to point the right way, until you waste a minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many stairs, and a choice of ways through them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody may stop on a stair, so the search runs out of states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give the start depth 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>put the start in the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>while the queue is not empty:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take the state at its front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if it is the goal: stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if it is the goal: note its depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each move:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>work out the next state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if the rules refuse it: skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if it has a depth: skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give it this depth + 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>put it at the queue&apos;s back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answer the first depth noted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This map has {12|states} cells, so at most that many can ever join the queue. Without marks the search walks back and forth, and queues {340|wrong-reached} before it takes the target. On a larger map it would never finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So the block must go round, which takes {7|answer} moves. A program that forgets the rule stands on the cracks, and answers {6|wrong}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One state: {(1, 1)|front}, horizontal. A program that stands the block on the first X solves another puzzle, and answers {4|wrong} instead of {6|answer}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GenerateDialog</name>
    <message>
        <source>Generate Maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Number of maps:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Terrain:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scattered walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Answer:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly so many moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As long as can be found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One that a mistake gets wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Moves:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Seconds to search:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M&amp;istake:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size counts the block&apos;s border</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No maps were made</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MazeWording</name>
    <message>
        <source>Plain maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk to the target a cell at a time: up, down, left or right, and never into a wall.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QFile</name>
    <message>
        <source>%1 cannot be written to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only part of it could be written</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>there is no map here; a map is rows of tiles such as &quot;S..#T&quot;, after an optional line with its size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not plain text; save the map as a text file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than 256 MiB; split it into smaller files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line is over 1 MiB long; put each row of the map on a line of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map is too large; it may have at most 4096 rows and 4096 columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a map needs at least one row and one column; correct the size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the size says %1 by %2 but the map is %2 by %1; write the number of rows first: &quot;%2 %1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row is too short, with %1 of %2 cells; add the missing ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row is too long, with %1 cells for a width of %2; remove the extra ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map ends after %1 of its %2 rows; add the missing rows or correct the size on line %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is one row more than the %1 that line %2 announces; remove it or correct the size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a tile of a %2 map; use one of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this map has no start; mark one cell with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a second start; keep only one %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this %1 does not belong to the start; write one %1, or two side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this map has no target; mark one cell with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a second target; keep only one %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a MovingAI map has no start or target; open it in the Gridwave window and place them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line announces %1 maps but the file has %2; add the missing maps or correct the count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file is in format %1, from a later version of Gridwave; update Gridwave to open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no puzzle called %1; use one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a line like &quot;%1&quot; here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note: read this row as part of the map above the blank line; a line with each map&apos;s size would set them apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note: passed over a line that is not part of a map: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note: passed over %2 lines that are not part of a map, from %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StairsWording</name>
    <message>
        <source>Minute %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>odd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stairs as drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stairs turned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stairs at minute %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning stairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each move takes a minute, and then every stair turns a quarter. Step, wait, or cross a stair that points your way as you set out. Nobody stops on a stair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two stairs are side by side, which the judge does not allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stair, upright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stair, across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>even minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>odd minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark cells are walls. The stairs are drawn as they are at minute 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stairs are drawn as they are at even minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stairs are drawn as they are at odd minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell&apos;s left half is being there at an even minute, and its right half at an odd one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell can be reached twice: once at an even minute, and once at an odd one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move takes a minute, so even and odd swap. A stair that points your way as you set out takes you to the cell beyond it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait at %1 until an even minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait at %1 until an odd minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go %1 from %2: the stair points the other way at minute %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go %1 from %2: the stair points the other way as you set out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go %1 from %2: the stair points this way, but there is no floor beyond it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turned away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait at %1 for a minute, while the stairs turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go %1 from %2: the stair points this way at minute %4, so one stride crosses it to %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>At page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a Lesson File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons (*.lesson)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page for each student, with different maps of equal difficulty, and then the answer key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tudents:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the worksheets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worksheets could not be saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>start the animation</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All in Five Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed ([ and ])</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps and lessons (*.gridwave *.txt *.in *.map *.lesson);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gridwave document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MovingAI map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;eed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Puzzle:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep the map at:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines around the fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a reason from the system</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1, column %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your work is still open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for pictures of this size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 must end in .png, .svg, .gif, .pdf or .mp4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GIF could not be encoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An MP4 needs the program ffmpeg, which is not installed. Install it, or export a GIF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file could not be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has not been searched yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is unfinished: it needs one start and one target. Only the map itself can be shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no route, so there is no solution to show. Its search can be shown instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first frame, %1, comes after the last, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no frame %1; the frames run from 0 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An SVG holds one frame. For several as vectors, use PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps are thinned to %2 frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The motion is thinned away, leaving %1 frames: one a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth-first search worksheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet %1 of set %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start is marked S, and the target is the ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell is written (row, column).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1. Write the states in the order in which they join the queue. The target is the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2. As each state joins, write its depth in its layer of the visited array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3. Read the shortest route back from the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet %1 takes %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--save needs the name of a file in a folder that exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--save would replace the program. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size must be like 800x600, with each side from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--frames must be like 0-10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--frame must be a number from 0 up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no case %1; the cases run from 1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--max-frames changes that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue, layers, legend and tree appear only with --show search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size must be like 12x17, with each side from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The maps could not be written to standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no case %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last case is number %1. Showing the first instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an untitled document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the unsaved work on %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gridwave ended before it was saved. The copy is from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Using --seed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output&apos;s name must end in .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 has a fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here. Use one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of texts in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from 0 up, or &quot;end&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object in braces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page must be an object in braces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 of the map: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not UTF-8 text. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is from a later version of Gridwave. Update Gridwave to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than 256 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>being expanded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number = moves from start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>back · depth %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken · depth %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>front · depth %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack · %1 waiting, the newest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue · empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue · %1 waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program fails here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failing input, case %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Failing Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See it go wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Exercises…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Presenting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Spotlight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hide the Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worksheets are ready to print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No program here opens PDF files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add This View as a Page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;dit My Lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tart My Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a &amp;Mistake…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check a Program…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;ick a Tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Select and Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resi&amp;ze…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Crop to Selection or Content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate Ri&amp;ght</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Top to Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cle&amp;ar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Turn the Stair or Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Shortest R&amp;oute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dim &amp;Unreachable Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the map as judge text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Map as Te&amp;xt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy P&amp;icture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>De&amp;lete Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Map Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Map Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xamples…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate Maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as &amp;Judge Text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules of This Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Gridwave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw grid maps, watch their solutions, and teach breadth-first search.
Free software under the MIT licence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Und&amp;o</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Step That Finds the &amp;Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Tried &amp;Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One &amp;State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One &amp;Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One M&amp;ove of the Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One &amp;Frame of a Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a Whole Program for This Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied a %1 program that reads the judge&apos;s text and prints the answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>St&amp;op a Long Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search &amp;Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;ist the States of the Current Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Si&amp;ze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flood the &amp;Whole Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Search T&amp;ree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;olution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;3D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the &amp;Whole Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look from Higher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look from Lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Follow on a Large Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M&amp;aps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title and &amp;Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Visited Array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The System&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark &amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input is too long to show. Its first map is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On every map tried, its answers match the mistake &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing found: every answer was right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program ended with status %1 instead of 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program crashed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program hangs or is far too slow: it was stopped after %1 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program&apos;s output does not end: it was stopped after %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program&apos;s memory runs away: it was stopped at %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program gave a wrong answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was tried on %1 maps of up to %2, in %3 runs. That is evidence, not proof, and a judge&apos;s limits on time and memory are tighter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right answer:     %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program&apos;s answer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its last messages:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its answers were right. This puzzle&apos;s input simply ends after the last case, with no line &quot;0 0&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes more than one case to fail. Read cases until the input ends, and clear the queue, the visited array and the map for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its answers match no one mistake from the gallery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right answer is %1, and the program printed %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be run: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No shell is used, so the program and each argument must be given apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name its interpreter first, as in: python3 %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is source code: compile it, and name the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 changed, the shortest route takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the whole layer: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been reached already, and no state joins the queue twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet. From %1 the move &quot;%2&quot; is tried before that one, and it also leads to a new state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet. States take their turns in the queue&apos;s order, and %1 still has a new state to add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No single move leads to %1 from a state whose turn it could be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is more. Try every move from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules allow this move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is allowed, but it is a detour: after it the target is %1 away, and after the best move only %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is allowed, but after it the target cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With that change the shortest route takes %1, as drawn. Try another tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With that change there is no route at all. Try another tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That tile cannot go there, or is there already. The map is as it was at first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict the next layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does it land?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a shortest route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished, with a score of %1 out of 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the state that joins the queue next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue holds layer %1. Click every state of layer %2, in any order, and then press &quot;That is all&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are at %1, and the move is &quot;%2&quot;. Click the state that it leads to, or press &quot;It is refused&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are at %1. Reach the target in %2 more, with the arrow keys or by clicking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change one tile so that the shortest route takes exactly %1. Choose a tile, and click a cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That matches a common mistake: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model answer: put &quot;%1&quot; on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model answer: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves are tried in this order: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has more than one start; click the one to keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has more than one target; click the one to keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its border, the map is larger than the judge&apos;s %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is larger than the judge&apos;s %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the titles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unfinished maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>maps of another puzzle than the first that fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every maze but the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start and the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>which puzzle this is, since no tile tells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map of %1 has no room for a start and a target inside its border.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map of %1 has no room for a start and a target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So many maps of %1 would take more than 256 MiB. Ask for fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No map of %1 can take so many moves: it has too few states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That mistake belongs to another puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That mistake swells the queue but never changes the answer, so no map can expose it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such map of %1 was found, and there may be none. Try a larger size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stack for the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newest state leaves first, which is depth-first search. It runs down one path, so its first arrival at the target need not be the shortest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marking too late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A state is marked when it leaves the queue, so while it waits, other states queue it again. The answer is right, but the queue swells with copies. Unless they are thrown away, it explodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No visited set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every legal move is queued, even straight back, so the queue multiplies with each layer and never empties. We stop it after %1 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visited ignores the orientation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing on a cell and lying on it lead to different places. With one mark a cell, the first to arrive shuts the others out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lying on the target counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block must stand on the target. This search stops as soon as half of it lies there, so its answer is too small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing on fragile tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fragile tile bears a lying block but breaks under a standing one. This search stands on it, and finds a short cut that is not there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lying start read as standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two X side by side are one lying block. This search stands it up on the first X, and so solves another puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing still for a minute is a move: it lets a stair turn your way. Without it the search goes the long way round, or finds no route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marking a stair visited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stair joins one pair of cells now and another a minute later. If the first crossing marks it, the second, which may be the one that matters, is refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the stair on arrival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What counts is how the stair points at the minute you set out. A minute later it has turned, so this search sees every stair the wrong way round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait and cross as one move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move of two minutes joins the queue ahead of moves of one, so the queue is no longer in order of time. A slower arrival can then get there first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This search never tries that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is refused: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That counts as seen, and is not queued.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is queued at depth %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped after %1 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1, at depth %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1: it counts as the goal, so the answer is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue is empty, so the answer is that there is no route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped with no answer, and %1 still in the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1: a copy of a state that is done, so it is thrown away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the longest queue is %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This map exposes the mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The searches differ, but this map lets the mistake get away with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this map the two searches do exactly the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not queued.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was already reached in %1. Not queued.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a new state, so it joins the back of the queue at depth %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is where the search started. Not queued.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expanding %1 adds nothing to the queue (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expanding %1 adds %2 to the queue (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1 is done and led to nothing new, so the queue is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1 is done. The queue now holds exactly the next layer: %2, %3 from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no route: no move is possible from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no route: the search reached %1, up to %2 from the start, and none is the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue is empty: all %1 that can be reached are done. The target took %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1 from the front of the queue: it is the goal! How long is the shortest route?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue is empty. What is the answer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search begins with only the start in the queue: %1, at depth 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1 from the front of the queue. The target was found before, so try each move from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1 from the front of the queue. It is not the goal, so try each move from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1 from the front of the queue: it is the goal! Every nearer state came first, so the shortest route is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not tried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start is %1. The shortest route takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark cells are walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A state is a cell, and its number is the moves from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move goes one cell, unless a wall or the edge is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go %1 from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go %1 from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go %1 from %2: the wall at %3 is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go %1 from %2: that would leave the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a cell and a plane</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two whole sentences</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 states</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::Author</name>
    <message>
        <source>Add This View as a Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to &amp;lesson:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page could not be added to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons (*.lesson)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a New Lesson, or Choose One to Add To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::BoardView</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::CellCard</name>
    <message>
        <source>not reached yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>being expanded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States of a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the step that found this state (Alt+%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the step that found this state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · the search stops before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · never reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · depth %2 · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parent %1
route %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::CheckDialog</name>
    <message>
        <source>Check a Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks for a map that your judge solution gets wrong. It must read the judge&apos;s text from standard input and print an answer for each case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Seconds of random maps:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no sandbox: the program runs with all your rights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a compiled program, or a .py file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>usually none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;rogram:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Arguments:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No program is named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type its path, or choose it with Browse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program could not be checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play the Right Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare with the Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The failing input has been added to your maps.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::Classroom</name>
    <message>
        <source>%1 could not be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down steps  ·  X spotlight  ·  V hides the answer  ·  Esc leaves</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::CodePanel</name>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language of the code</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::CodeView</name>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::CompareDialog</name>
    <message>
        <source>Compare with a Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the first difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a map that exposes it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This mistake needs a map of its own puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This map is too large to compare on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This map is unfinished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::CompareTimeline</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue&apos;s length at each step: shaded for the right search, a line for the wrong one. The triangle is the first difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>■ right queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>— wrong queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▲ first difference</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::ComparedSide</name>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the mistake</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::DetailsPanel</name>
    <message>
        <source>Title and notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s title (F2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes on the map (F2, then Tab)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes can hold at most 200,000 characters.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::Document</name>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder Maps</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::Editor</name>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::ExerciseDialog</name>
    <message>
        <source>Exercises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait a minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone who types this code and presses Enter gets this map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a code. One has two letters and four digits, such as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame of the preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look through the frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name must end in .%1 for this format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the numbered pictures?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files with names like %1 exist already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1 pictures, from %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::ExportForm</name>
    <message>
        <source>&amp;Format:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ste&amp;p:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One tried move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;rames:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a seco&amp;nd:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;itle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Senten&amp;ce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visited &amp;array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::FooterBar</name>
    <message>
        <source>Size of a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State %1 of&#xa0;%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 of&#xa0;%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 of&#xa0;%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 so far  ·  best %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::Game</name>
    <message>
        <source>Solved in %1. Can it be done in fewer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is %1 away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target cannot be reached from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the arrow keys, or click.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move is taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved in %1, and no route is shorter. Well done!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved in %1. It can be done in %2: restart and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is a hint.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::HeaderBar</name>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::LessonBar</name>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You were right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::LessonEditor</name>
    <message>
        <source>Edit Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Page</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::MainWindow</name>
    <message>
        <source>No recovery copy is being kept: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  ·  row %2, column %3  </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::MapsPanel</name>
    <message>
        <source>Maps</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::Minimap</name>
    <message>
        <source>Overview of the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole map. Click to look there, or pan with Ctrl and the arrows.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::MovesPanel</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::Opener</name>
    <message>
        <source>New Document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::PageDialog</name>
    <message>
        <source>&amp;Text:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Steps to go on:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer a &amp;mistake:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the page leads from this view: a step at a time, or all at once when its question is answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prediction to ask for, if you like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Question:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Right answer:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Wrong answers:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One on each line. With none, the class thinks and you reveal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Explanation:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prediction is not complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs both a question and its right answer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::PlanesView</name>
    <message>
        <source>Visited array</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::PresenterBar</name>
    <message>
        <source>Queue and sentence</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::QueuePanel</name>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back of the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reached · %2 expanded
longest queue %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reached · %2 expanded · longest queue %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::Saver</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you don&apos;t, they will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is no longer what this window opened or saved. Overwriting it will lose the other changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text around the maps, and anything after &quot;0 0&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file&apos;s own characters for its tiles, which would become the usual ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as &amp;Gridwave…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot hold everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can hold none of these maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would leave out:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. That file was not changed, and your work is still open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as Judge Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would replace %1, which is open. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answers go into a file of this name, beside the maps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the answers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::SceneView</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::Selection</name>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::Session</name>
    <message>
        <source>Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is hidden. Press V to reveal it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory to step through this map. You can still edit and save it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was stopped. Press F5 to run it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish it in Draw mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue&apos;s length at each step, above the layers. Drag it, or press Left and Right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves. Drag it, or press Left and Right.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwave::ToolsPanel</name>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
