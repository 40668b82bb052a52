<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AdjacencyCard</name>
    <message>
        <source>Adjacency matrix</source>
        <translation>邻接矩阵</translation>
    </message>
    <message>
        <source>Adjacency lists</source>
        <translation>邻接表</translation>
    </message>
    <message>
        <source>lists</source>
        <translation>邻接表</translation>
    </message>
    <message>
        <source>matrix</source>
        <translation>矩阵</translation>
    </message>
</context>
<context>
    <name>BlockWording</name>
    <message>
        <source>Rolling block</source>
        <translation>滚动长方体</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>姿态</translation>
    </message>
    <message>
        <source>Roll the block until it stands on the target. Every cell under it must be a tile, and a fragile tile breaks under a standing block.</source>
        <translation>滚动长方体，让它直立在终点上。它压住的每一格都必须有地面，而且不能直立在易碎地面上，否则地面会碎。</translation>
    </message>
    <message>
        <source>A square is the block standing on a cell. A pill is the block lying on the two cells that it touches, and is named by the upper or left one.</source>
        <translation>方块表示长方体直立在一格上。胶囊表示它躺在相连的两格上，位置按上边或左边那格来记。</translation>
    </message>
    <message>
        <source>A lying block is written in its upper or left cell.</source>
        <translation>躺着的长方体记在它上边或左边的那一格。</translation>
    </message>
    <message>
        <source>The block tips over its leading edge, and covers as many cells ahead as it was tall.</source>
        <translation>长方体绕前方的底边翻倒，原来有多高，就向前占几格。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>禁地</translation>
    </message>
    <message>
        <source>Firm tile</source>
        <translation>硬地</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Fragile tile</source>
        <translation>易碎地面</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>直立</translation>
    </message>
    <message>
        <source>vertical</source>
        <translation>竖躺</translation>
    </message>
    <message>
        <source>horizontal</source>
        <translation>横躺</translation>
    </message>
    <message>
        <source>Roll %1 from %2.</source>
        <translation>从 %2 向%1滚。</translation>
    </message>
    <message>
        <source>Roll %1 from %2 to %3.</source>
        <translation>从 %2 向%1滚到 %3。</translation>
    </message>
    <message>
        <source>Roll %1 from %2: the block would stand on the fragile tile %3, which breaks.</source>
        <translation>从 %2 向%1滚：长方体会直立在易碎地面 %3 上，把它压碎。</translation>
    </message>
    <message>
        <source>Roll %1 from %2: the block would have no tile to stand on, and falls.</source>
        <translation>从 %2 向%1滚：长方体脚下没有地面，会掉下去。</translation>
    </message>
    <message>
        <source>Roll %1 from %2: the block would not have a tile under both halves, and falls.</source>
        <translation>从 %2 向%1滚：长方体至少有一半悬空，会掉下去。</translation>
    </message>
    <message>
        <source>breaks</source>
        <translation>压碎</translation>
    </message>
    <message>
        <source>falls</source>
        <translation>掉落</translation>
    </message>
    <message>
        <source>Roll %1 from %2: the block rolls over its long edge to %3 and stays %4.</source>
        <translation>从 %2 向%1滚：长方体绕长边滚到 %3，仍然%4。</translation>
    </message>
    <message>
        <source>Roll %1 from %2: the standing block tips over and lies %4 at %3.</source>
        <translation>从 %2 向%1滚：直立的长方体倒下，%4在 %3。</translation>
    </message>
    <message>
        <source>Roll %1 from %2: the %4 block tips up and stands on %3.</source>
        <translation>从 %2 向%1滚：%4的长方体立起来，直立在 %3。</translation>
    </message>
    <message>
        <source>Two S are one lying block. Cracked tiles are fragile, and dark squares are holes.</source>
        <translation>两个 S 表示一个躺着的长方体。有裂纹的是易碎地面，深色方格是禁地。</translation>
    </message>
    <message>
        <source>Visited ignores the orientation</source>
        <translation>标记时忽略姿态</translation>
    </message>
    <message>
        <source>Standing on a cell and lying on it lead to different places. With one mark a cell, the first to arrive shuts the others out.</source>
        <translation>直立在一个格子上和躺在上面，能去的地方不一样。每格只有一个标记，先到的就会把其他姿态挡在外面。</translation>
    </message>
    <message>
        <source>Lying on the target counts</source>
        <translation>躺在终点上也算到达</translation>
    </message>
    <message>
        <source>The block must stand on the target. This search stops as soon as half of it lies there, so its answer is too small.</source>
        <translation>长方体必须直立在终点上。这个搜索只要有一半躺上终点就停下，所以答案偏小。</translation>
    </message>
    <message>
        <source>Standing on fragile tiles</source>
        <translation>直立在易碎地面上</translation>
    </message>
    <message>
        <source>A fragile tile bears a lying block but breaks under a standing one. This search stands on it, and finds a short cut that is not there.</source>
        <translation>易碎地面撑得住躺着的长方体，却会被直立的压碎。这个搜索直立了上去，找到一条并不存在的捷径。</translation>
    </message>
    <message>
        <source>A lying start read as standing</source>
        <translation>把躺着的起点当成直立</translation>
    </message>
    <message>
        <source>Two X side by side are one lying block. This search stands it up on the first X, and so solves another puzzle.</source>
        <translation>两个相邻的 X 是一个躺着的长方体。这个搜索让它直立在第一个 X 上，解的就成了另一道题。</translation>
    </message>
    <message>
        <source>A standing start is marked as if it were lying. That lying state is then never queued, though a shortest route may pass through it.</source>
        <translation>竖立的起点被标记成了平躺。那个平躺状态从此不会入队，而最短路线可能正要经过它。</translation>
    </message>
    <message>
        <source>The start marked as lying</source>
        <translation>起点被标记为平躺</translation>
    </message>
    <message>
        <source>the block&apos;s orientation</source>
        <translation>方块的姿态</translation>
    </message>
</context>
<context>
    <name>BridgesWording</name>
    <message>
        <source>Switches and bridges</source>
        <translation>开关与桥</translation>
    </message>
    <message>
        <source>Roll the block until it stands on the target. Any part of it presses a round pad, but only the standing block a square switch.</source>
        <translation>滚动长方体，直到它直立在终点上。长方体的任何部分都能压下圆形踏板，而方形开关只有直立时才能压下。</translation>
    </message>
    <message>
        <source>Roll the block until it stands on the target.</source>
        <translation>滚动长方体，直到它直立在终点上。</translation>
    </message>
    <message>
        <source>Fragile tiles break under the standing block.</source>
        <translation>长方体直立时会压碎易碎地面。</translation>
    </message>
    <message>
        <source>A switch extends (+), retracts (−) or toggles (±) the bridges with its letters. A splitter turns the standing block into two cubes, which move one at a time, may rest on any tile, and join when they are side by side.</source>
        <translation>开关会伸出（+）、收回（−）或切换（±）带有相同字母的桥。分裂器把直立的长方体分成两个立方体：它们每次移动一个，可以停在任何地面上，相邻时重新合体。</translation>
    </message>
    <message>
        <source>Drag from a switch to a bridge to link them, and click a switch to choose what it does.</source>
        <translation>从开关拖到桥即可连接；单击开关可以选择它的作用。</translation>
    </message>
    <message>
        <source>You can still edit and save this map. Fewer switches or fewer cells would bring it within the limit.</source>
        <translation>你仍然可以编辑和保存这张地图。减少开关或格子就能回到限制以内。</translation>
    </message>
    <message>
        <source>The states of this map do not fit. It may have %1 bridges that move separately, or with a splitter %2 and at most %3 cells a side. You can still edit and save it.</source>
        <translation>这张地图的状态放不下。最多可以有 %1 座独立活动的桥；有分裂器时最多 %2 座，且每边最多 %3 格。你仍然可以编辑和保存它。</translation>
    </message>
    <message>
        <source>Dashes are a retracted bridge. Its switch extends it (+) or toggles it (±).</source>
        <translation>虚线是收回的桥。它的开关会伸出（+）或切换（±）它。</translation>
    </message>
    <message>
        <source>A state is what the block covers and which bridges have been switched. A square is the block standing, and a pill is the block lying.</source>
        <translation>状态是长方体覆盖的格子，加上哪些桥已被切换。方块表示直立，胶囊形表示躺倒。</translation>
    </message>
    <message>
        <source>Pressing the switch leads to the other three boards.</source>
        <translation>压下开关后进入另外三张表。</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>踏板</translation>
    </message>
    <message>
        <source>Heavy switch</source>
        <translation>重型开关</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>分裂器</translation>
    </message>
    <message>
        <source>two cubes</source>
        <translation>两个立方体</translation>
    </message>
    <message>
        <source>and %1</source>
        <translation>和 %1</translation>
    </message>
    <message>
        <source>second cube at %1, %2</source>
        <translation>第二个立方体在 %1，%2</translation>
    </message>
    <message>
        <source>That place was visited before, but with other bridges.</source>
        <translation>这个位置以前访问过，但当时桥的状态不同。</translation>
    </message>
    <message>
        <source>Roll the cube at %2 %1.</source>
        <translation>把 %2 的立方体向%1滚。</translation>
    </message>
    <message>
        <source>Roll the cube at %2 %1 to %3.</source>
        <translation>把 %2 的立方体向%1滚到 %3。</translation>
    </message>
    <message>
        <source>That leaves part of it with no tile, and it falls.</source>
        <translation>这样它有一部分悬空，会掉下去。</translation>
    </message>
    <message>
        <source>Roll the cube at %2 %1: it would have no tile, and falls.</source>
        <translation>把 %2 的立方体向%1滚：那里没有地面，它会掉下去。</translation>
    </message>
    <message>
        <source>Visited ignores the bridges</source>
        <translation>visited 忽略了桥</translation>
    </message>
    <message>
        <source>A place is marked once, however the bridges stand. So the block cannot roll back from a switch the way it came, and a bridge that it has opened is never reached.</source>
        <translation>不论桥的状态如何，每个位置只标记一次。于是长方体不能从开关原路滚回，已经打开的桥也就永远到不了。</translation>
    </message>
    <message>
        <source>Bridge %1 extends.</source>
        <translation>桥 %1 伸出。</translation>
    </message>
    <message>
        <source>Bridges %1 extend.</source>
        <translation>桥 %1 伸出。</translation>
    </message>
    <message>
        <source>Bridge %1 retracts.</source>
        <translation>桥 %1 收回。</translation>
    </message>
    <message>
        <source>Bridges %1 retract.</source>
        <translation>桥 %1 收回。</translation>
    </message>
    <message>
        <source>The cubes join.</source>
        <translation>两个立方体合体。</translation>
    </message>
    <message>
        <source>It splits into cubes at %1 and %2.</source>
        <translation>它分裂成位于 %1 和 %2 的两个立方体。</translation>
    </message>
    <message>
        <source>the setting of the bridges</source>
        <translation>桥的开合情况</translation>
    </message>
    <message>
        <source>Extends bridge %1</source>
        <translation>伸出桥 %1</translation>
    </message>
    <message>
        <source>Retracts bridge %1</source>
        <translation>收回桥 %1</translation>
    </message>
    <message>
        <source>Toggles bridge %1</source>
        <translation>切换桥 %1</translation>
    </message>
    <message>
        <source>Unlink bridge %1</source>
        <translation>断开与桥 %1 的连接</translation>
    </message>
    <message>
        <source>second cube %1</source>
        <translation>第二个立方体向%1</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥</translation>
    </message>
    <message>
        <source>Hidden bridge</source>
        <translation>收起的桥</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <comment>a pose and the bridges</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>second cube at %1</source>
        <translation>第二个立方体在 %1</translation>
    </message>
    <message>
        <source>bridges switched</source>
        <translation>已切换的桥</translation>
    </message>
    <message>
        <source>bridge %1 switched</source>
        <translation>桥 %1 已切换</translation>
    </message>
    <message>
        <source>bridges %1 switched</source>
        <translation>桥 %1 已切换</translation>
    </message>
    <message>
        <source>no bridge switched</source>
        <translation>未切换任何桥</translation>
    </message>
    <message>
        <source>Add Switch&amp;es</source>
        <translation>加入开关(&amp;E)</translation>
    </message>
</context>
<context>
    <name>ColumnsDialog</name>
    <message>
        <source>Class List</source>
        <translation>班级名单</translation>
    </message>
    <message>
        <source>Tick the columns that hold a student&apos;s name or number.</source>
        <translation>请勾选学生姓名或学号所在的列。</translation>
    </message>
    <message>
        <source>The &amp;first student is on row:</source>
        <translation>第一名学生所在的行(&amp;F)：</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>&amp;Use These Names</source>
        <translation>使用这些姓名(&amp;U)</translation>
    </message>
    <message>
        <source>Class lists (*.txt *.csv *.tsv)</source>
        <translation>班级名单 (*.txt *.csv *.tsv)</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>The wave</source>
        <translation>波纹</translation>
    </message>
    <message>
        <source>What is the shortest way from the start to the ring? Breadth-first search does not guess a direction. It spreads out every way at once, like a ripple on a pond, and writes on each cell how many moves it took to get there.</source>
        <translation>从起点到圆环，怎么走最短？广度优先搜索不猜方向。它像池塘里的波纹一样同时向四面扩散，并在每个格子上写下走到这里用了几步。</translation>
    </message>
    <message>
        <source>The start takes no moves at all, so it gets a {0|depth}. A move goes up, down, left or right.</source>
        <translation>起点一步也不用走，所以写上 {0|depth}。每一步可以向上、下、左、右走一格。</translation>
    </message>
    <message>
        <source>How many cells are one move away?</source>
        <translation>走一步能到的格子有几个？</translation>
    </message>
    <message>
        <source>One in each direction. All the cells at the same distance make up a layer, and this is layer {1|next}.</source>
        <translation>每个方向一个。距离相同的所有格子组成一层，这就是第 {1|next} 层。</translation>
    </message>
    <message>
        <source>How many cells are in the next layer?</source>
        <translation>下一层有几个格子？</translation>
    </message>
    <message>
        <source>Go on a layer at a time, until the wave touches the target. The number that it gets is the answer.</source>
        <translation>一层一层继续，直到波纹碰到终点。终点得到的数字就是答案。</translation>
    </message>
    <message>
        <source>Now a wall is in the way. Without it the target would be {3|straight} moves off. The wave knows nothing about walls: it just flows wherever it can.</source>
        <translation>现在有一堵墙挡路。没有它，到终点只要 {3|straight} 步。波纹并不懂什么是墙：哪里能走，它就流向哪里。</translation>
    </message>
    <message>
        <source>How many moves does the shortest route take?</source>
        <translation>最短路线要走几步？</translation>
    </message>
    <message>
        <source>The wave went round the end of the wall and arrived after {7|answer} moves. Nobody told it where the gap was. It tried everything, nearest first.</source>
        <translation>波纹绕过墙的一端，用 {7|answer} 步到达。没有人告诉它缺口在哪里，它只是由近到远全试了一遍。</translation>
    </message>
    <message>
        <source>The queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>A computer cannot spread every way at once. It handles one cell at a time, and keeps the others waiting in a queue. It takes the cell at the front, and tries up, down, left and right. Watch the queue grow.</source>
        <translation>计算机没法同时向四面扩散。它一次只处理一个格子，其余的在队列里排队。它取出队首的格子，依次尝试上、下、左、右。看看队列怎样变长。</translation>
    </message>
    <message>
        <source>Which cell is taken next?</source>
        <translation>接下来取出哪个格子？</translation>
    </message>
    <message>
        <source>{(3, 2)|current} has waited longest. A queue is first in, first out, like the line at a shop.</source>
        <translation>{(3, 2)|current} 等得最久。队列先进先出，就像在商店排队。</translation>
    </message>
    <message>
        <source>From {(3, 2)|current}, the last move to try is right. That leads to a new cell, one move deeper than those that are waiting.</source>
        <translation>从 {(3, 2)|current} 出发，最后尝试的是向右。这会走到一个新格子，它比正在排队的格子深一步。</translation>
    </message>
    <message>
        <source>Where does the new cell go?</source>
        <translation>新格子该放在哪里？</translation>
    </message>
    <message>
        <source>To the back of the queue</source>
        <translation>放到队尾</translation>
    </message>
    <message>
        <source>{(3, 3)|back} waits behind the cells of depth {1|next}. So the queue finishes one layer before it begins the next, and that is all it takes to make a wave.</source>
        <translation>{(3, 3)|back} 排在深度为 {1|next} 的格子后面。所以队列总是处理完一层才开始下一层，波纹就是这样形成的。</translation>
    </message>
    <message>
        <source>To the front of the queue</source>
        <translation>放到队首</translation>
    </message>
    <message>
        <source>It is handled at once</source>
        <translation>立刻处理它</translation>
    </message>
    <message>
        <source>What if the newest cell were taken first, as from a stack of plates? Then the search runs down one path as far as it goes. Here it would answer {6|wrong} instead of {2|answer}.</source>
        <translation>如果像取一摞盘子那样用栈，先取最新的格子呢？搜索就会沿一条路走到底。在这里，它会答 {6|wrong}，而不是 {2|answer}。</translation>
    </message>
    <message>
        <source>Why mark visited</source>
        <translation>为什么要做访问标记</translation>
    </message>
    <message>
        <source>The search has left the start and taken {(2, 1)|current}. The first move that it tries is up, which leads straight back.</source>
        <translation>搜索已经离开起点，取出了 {(2, 1)|current}。它最先尝试向上，这正好走回了起点。</translation>
    </message>
    <message>
        <source>Should the start join the queue again?</source>
        <translation>起点应该再次入队吗？</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Coming back can never make a route shorter. So the search keeps a visited array, the small board beside the map, and skips every cell that is marked in it.</source>
        <translation>走回头路绝不会让路线变短。所以搜索用一个访问数组（地图旁边的小棋盘）做记录，标记过的格子一律跳过。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Now it has taken {(1, 2)|current} and is about to try down. The cell there, {(2, 2)|back}, is still waiting in the queue.</source>
        <translation>现在它取出了 {(1, 2)|current}，正要尝试向下。那里的格子 {(2, 2)|back} 还在队列里排队。</translation>
    </message>
    <message>
        <source>A cell is marked the moment that it joins the queue, not when it leaves. So it joins once, however many neighbours find it.</source>
        <translation>格子一入队就要标记，而不是等到出队。这样不管有几个邻格发现它，它都只入队一次。</translation>
    </message>
    <message>
        <source>Marking a cell only when it leaves the queue is a quieter mistake. The answer is still {8|answer}, but copies slip in while a cell waits: the queue takes {41|wrong-reached} cells instead of {25|reached}.</source>
        <translation>出队时才标记，是一个更隐蔽的错误。答案仍然是 {8|answer}，但格子排队期间会重复入队：一共入队 {41|wrong-reached} 次，而不是 {25|reached} 次。</translation>
    </message>
    <message>
        <source>The first arrival is the shortest</source>
        <translation>最先到达的就是最短的</translation>
    </message>
    <message>
        <source>Two corridors lead to the target. The search follows both at the same pace, one layer at a time, like two runners who are equally fast.</source>
        <translation>有两条走廊通向终点。搜索沿两条走廊同步前进，一次一层，就像两个跑得一样快的选手。</translation>
    </message>
    <message>
        <source>The queue now holds the cells of depth {3|next}. Every cell before them is done.</source>
        <translation>现在队列里是深度为 {3|next} 的格子。它们之前的格子都处理完了。</translation>
    </message>
    <message>
        <source>Could a cell with no number still turn out to be nearer than these?</source>
        <translation>还没有数字的格子，有可能比它们更近吗？</translation>
    </message>
    <message>
        <source>Any nearer cell is next to a cell that is nearer still. All of those are done, and all their neighbours have been found. Nothing near is left.</source>
        <translation>更近的格子，必定挨着一个比它还近的格子。那些格子都处理完了，它们的邻格也都已被发现。近处不会有遗漏。</translation>
    </message>
    <message>
        <source>One runner is about to reach the target. The other is still on the way.</source>
        <translation>一个选手马上就到终点了，另一个还在路上。</translation>
    </message>
    <message>
        <source>The other has already used {5|depth} moves and is not there yet, so it cannot win. The first arrival is the shortest, and the search may stop.</source>
        <translation>另一个已经走了 {5|depth} 步却还没到，不可能赢了。最先到达的就是最短的，搜索可以停下。</translation>
    </message>
    <message>
        <source>This rests on two things: every move costs the same, and the oldest state goes first. With a stack, the first arrival here takes {9|wrong} moves instead of {5|answer}.</source>
        <translation>这个结论有两个前提：每一步代价相同，并且最早入队的状态最先处理。如果换成栈，这里首次到达要走 {9|wrong} 步，而不是 {5|answer} 步。</translation>
    </message>
    <message>
        <source>Reading the route back</source>
        <translation>倒推路线</translation>
    </message>
    <message>
        <source>The numbers say how far, but not which way. So when a cell joins the queue, the search also notes which cell it came from: its parent. Each arc joins a cell to its parent.</source>
        <translation>数字只说明有多远，没说该怎么走。所以格子入队时，搜索还要记下它是从哪个格子来的，这就是它的父节点。每条弧线连接一个格子和它的父节点。</translation>
    </message>
    <message>
        <source>The cell {(3, 3)|open} has no number yet. Two of its neighbours are in the queue, and either could find it.</source>
        <translation>格子 {(3, 3)|open} 还没有数字。它有两个邻格在队列里，都有可能发现它。</translation>
    </message>
    <message>
        <source>Which becomes its parent?</source>
        <translation>谁会成为它的父节点？</translation>
    </message>
    <message>
        <source>{(3, 2)|parent 3 3} was ahead in the queue, so it got there first. A cell joins once, so it has one parent, and the arcs form a tree.</source>
        <translation>{(3, 2)|parent 3 3} 在队列里排得靠前，所以先到一步。每个格子只入队一次，因此只有一个父节点，这些弧线就构成一棵树。</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两个都是</translation>
    </message>
    <message>
        <source>The target is found. From the start the tree branches, and most branches lead nowhere.</source>
        <translation>找到终点了。这棵树从起点开始不断分叉，而大多数分支都到不了终点。</translation>
    </message>
    <message>
        <source>Where do you begin, to read off the route without guessing?</source>
        <translation>要想不靠猜就读出路线，该从哪里开始？</translation>
    </message>
    <message>
        <source>At the target</source>
        <translation>从终点开始</translation>
    </message>
    <message>
        <source>A cell may have several children, but only one parent. Go from the target to {(2, 5)|parent 3 5}, then to {(2, 4)|parent 2 5}, and so on: each is one move nearer to the start.</source>
        <translation>一个格子可以有多个子节点，却只有一个父节点。从终点走到 {(2, 5)|parent 3 5}，再到 {(2, 4)|parent 2 5}，依此类推：每次都离起点更近一步。</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>从起点开始</translation>
    </message>
    <message>
        <source>Turn that list round, and it is the route: {6|answer} moves. Walk it.</source>
        <translation>把这个序列反过来，就是路线，共 {6|answer} 步。走走看。</translation>
    </message>
    <message>
        <source>A state is more than a cell</source>
        <translation>状态不只是格子</translation>
    </message>
    <message>
        <source>This block is two cubes tall. It moves by tipping over an edge, and it must end up standing on the target. Watch how the cells that it covers change.</source>
        <translation>这个长方体有两个立方体那么高。它靠绕着一条棱翻滚来移动，最后必须直立在终点上。看看它占的格子怎样变化。</translation>
    </message>
    <message>
        <source>The block stands on {(1, 1)|current}, and the search is about to roll it to the right.</source>
        <translation>长方体直立在 {(1, 1)|current}，搜索正要让它向右滚。</translation>
    </message>
    <message>
        <source>Which cells will it cover?</source>
        <translation>它会占哪些格子？</translation>
    </message>
    <message>
        <source>{(1, 2)|back} and {(1, 3)|back-end}</source>
        <translation>{(1, 2)|back} 和 {(1, 3)|back-end}</translation>
    </message>
    <message>
        <source>It tips over and lies on two cells. What it can do next depends on how it lies, so a state is a cell and an orientation: standing, vertical or horizontal.</source>
        <translation>它倒下来，躺在两个格子上。下一步能怎么走，取决于它怎么躺，所以状态由格子和姿态组成：直立、竖躺或横躺。</translation>
    </message>
    <message>
        <source>(1, 1) and (1, 2)</source>
        <translation>(1, 1) 和 (1, 2)</translation>
    </message>
    <message>
        <source>Seen from above, a square is the block standing, and a pill is the block lying on the two cells that it touches. The visited array has a board for each orientation. The search itself has not changed at all.</source>
        <translation>从上往下看，方块表示长方体直立，胶囊表示它躺在相连的两格上。访问数组为每种姿态各准备一张棋盘。搜索本身一点也没变。</translation>
    </message>
    <message>
        <source>Lying on a cell and standing on it are different states. The right search needs {7|answer} moves here. With one mark a cell, states that the route needs are shut out, and the answer is wrong.</source>
        <translation>躺在一个格子上和直立在上面，是不同的状态。正确的搜索在这里需要 {7|answer} 步。如果每格只有一个标记，路线必经的状态就会被挡在外面，答案也就错了。</translation>
    </message>
    <message>
        <source>Fragile tiles and lying starts</source>
        <translation>易碎地面与躺着的起点</translation>
    </message>
    <message>
        <source>A cracked tile bears half a block, but not a whole one. The block is standing on {(1, 1)|current}, and the next roll is to the right.</source>
        <translation>有裂纹的地面撑得住半个长方体，却撑不住一整个。长方体正直立在 {(1, 1)|current}，下一步向右滚。</translation>
    </message>
    <message>
        <source>May it lie with one half on the cracked tile?</source>
        <translation>它能躺下来，把一半压在易碎地面上吗？</translation>
    </message>
    <message>
        <source>A lying block spreads its weight, so this state joins the queue like any other.</source>
        <translation>躺着的长方体重量分散，所以这个状态照常入队。</translation>
    </message>
    <message>
        <source>Now the search has taken that lying state, at {(1, 2)|current}. Another roll to the right would stand the block up.</source>
        <translation>现在搜索取出了这个躺在 {(1, 2)|current} 的状态。再向右滚一次，长方体就会立起来。</translation>
    </message>
    <message>
        <source>Does that state join the queue?</source>
        <translation>那个状态会入队吗？</translation>
    </message>
    <message>
        <source>The block would stand on a cracked tile, which breaks. Only the rule for a move has changed. The queue and the marks are as before.</source>
        <translation>长方体会直立在易碎地面上，把它压碎。变的只是移动规则，队列和标记都和以前一样。</translation>
    </message>
    <message>
        <source>Here the map&apos;s text has two X side by side. That is one block that is already lying down, and not two starts.</source>
        <translation>这张地图的文本里有两个相邻的 X。它们表示一个已经躺着的长方体，而不是两个起点。</translation>
    </message>
    <message>
        <source>Time as part of the state</source>
        <translation>时间也是状态的一部分</translation>
    </message>
    <message>
        <source>Each move takes a minute, and after each minute the stair turns a quarter. You may cross it, in one move, only if it points your way as you set out. At minute {0|depth} it does, but you are not there yet.</source>
        <translation>每走一步用一分钟，每过一分钟楼梯就转九十度。只有出发时楼梯正好顺着你的方向，才能一步跨过去。第 {0|depth} 分钟它是顺的，可你还没走到跟前。</translation>
    </message>
    <message>
        <source>How many minutes to the target?</source>
        <translation>到终点要几分钟？</translation>
    </message>
    <message>
        <source>After one step the stair has turned away. Waiting a minute turns it back, and then you cross and step: {4|answer} minutes. Waiting is a move like any other.</source>
        <translation>走一步之后，楼梯已经转开了。等一分钟让它转回来，再跨过去，再走一步：共 {4|answer} 分钟。等待和别的移动一样，也算一步。</translation>
    </message>
    <message>
        <source>There is no route</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Watch the stair turn while the walker waits.</source>
        <translation>看看人在等待时，楼梯是怎样转的。</translation>
    </message>
    <message>
        <source>To wait is to arrive in a cell that is already marked. A search that marks only cells would refuse it. So the state must include the time.</source>
        <translation>等待，就是到达一个已经标记过的格子。只标记格子的搜索会拒绝这一步。所以状态里必须包含时间。</translation>
    </message>
    <message>
        <source>How much of the time must a state remember?</source>
        <translation>关于时间，状态需要记住多少？</translation>
    </message>
    <message>
        <source>Only even or odd</source>
        <translation>分钟数是奇数还是偶数</translation>
    </message>
    <message>
        <source>The exact minute</source>
        <translation>确切的分钟数</translation>
    </message>
    <message>
        <source>None of it</source>
        <translation>完全不用记</translation>
    </message>
    <message>
        <source>On this map there is also a way round. A program that never waits takes it, and answers {4|wrong} instead of {2|answer}. It still passes the judge&apos;s sample, which needs no waiting.</source>
        <translation>这张地图还可以绕路。从不等待的程序会去绕路，答 {4|wrong} 而不是 {2|answer}。它照样能通过评测系统的样例，因为样例不需要等待。</translation>
    </message>
    <message>
        <source>No route at all</source>
        <translation>根本无路可走</translation>
    </message>
    <message>
        <source>The target is walled in. You can see that, but the search cannot: it only ever looks at the neighbours of one cell.</source>
        <translation>终点被墙围住了。你一眼就能看出来，搜索却不能：它每次只看一个格子的邻格。</translation>
    </message>
    <message>
        <source>How will the search find out?</source>
        <translation>搜索怎样才能发现这一点？</translation>
    </message>
    <message>
        <source>The queue runs empty</source>
        <translation>队列变空了</translation>
    </message>
    <message>
        <source>Each of the {8|states} cells on this side joined once and left once. An empty queue proves that everything within reach has been tried.</source>
        <translation>这一侧的 {8|states} 个格子，每个都入队一次、出队一次。队列为空，就证明能到的地方都试过了。</translation>
    </message>
    <message>
        <source>It hits the wall</source>
        <translation>它撞到了墙</translation>
    </message>
    <message>
        <source>It never does</source>
        <translation>它永远发现不了</translation>
    </message>
    <message>
        <source>This is where marks matter most. Without them the search goes round and round the ring, and the queue never empties.</source>
        <translation>这正是标记最要紧的地方。没有标记，搜索就会一圈又一圈地打转，队列永远不会空。</translation>
    </message>
    <message>
        <source>Here nothing is walled in, and the block can even roll over the target.</source>
        <translation>这里没有墙围着，长方体甚至能从终点上滚过去。</translation>
    </message>
    <message>
        <source>Can the block stand on the target?</source>
        <translation>长方体能直立在终点上吗？</translation>
    </message>
    <message>
        <source>It stands only on every third cell, and the target is not one of them. The cells are joined, but the states are not. The search tried all {5|states} that it could reach.</source>
        <translation>它每隔两格才能直立一次，而终点不在其中。格子是连通的，状态却不连通。搜索试遍了能到达的全部 {5|states} 个状态。</translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation>绕远路</translation>
    </message>
    <message>
        <source>The block may lie on the cracked tiles, but it must never stand on one.</source>
        <translation>长方体可以躺在易碎地面上，但绝不能直立在上面。</translation>
    </message>
    <message>
        <source>Next door</source>
        <translation>近在咫尺</translation>
    </message>
    <message>
        <source>The target is one cell away, and still it takes several rolls to stand on it.</source>
        <translation>终点只有一格远，却要滚好几次才能直立上去。</translation>
    </message>
    <message>
        <source>Thin ice</source>
        <translation>如履薄冰</translation>
    </message>
    <message>
        <source>A lying start, and a bridge that bears only a lying block.</source>
        <translation>躺着出发，还有一座只能躺着过的桥。</translation>
    </message>
    <message>
        <source>Switchbacks</source>
        <translation>百转千回</translation>
    </message>
    <message>
        <source>A small board can hide a long route, because every cell has three states.</source>
        <translation>小棋盘也能藏下长路线，因为每个格子有三个状态。</translation>
    </message>
    <message>
        <source>Two ways</source>
        <translation>两条路</translation>
    </message>
    <message>
        <source>The wave runs down both corridors, and the shorter one arrives first.</source>
        <translation>波纹沿两条走廊同时前进，短的那条先到。</translation>
    </message>
    <message>
        <source>Open field</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>With nothing in the way, each layer is a diamond.</source>
        <translation>没有障碍时，每一层都是一个菱形。</translation>
    </message>
    <message>
        <source>Hedges</source>
        <translation>树篱</translation>
    </message>
    <message>
        <source>Dead ends leave the queue and never come back.</source>
        <translation>死胡同出队之后，就再也不会回来。</translation>
    </message>
    <message>
        <source>Walled in</source>
        <translation>四面围墙</translation>
    </message>
    <message>
        <source>The search ends with an empty queue, which proves that there is no route.</source>
        <translation>搜索结束时队列为空，这就证明了无解。</translation>
    </message>
    <message>
        <source>Worth the wait</source>
        <translation>值得一等</translation>
    </message>
    <message>
        <source>Waiting for the stairs beats walking round.</source>
        <translation>等楼梯比绕路更快。</translation>
    </message>
    <message>
        <source>Right on time</source>
        <translation>恰逢其时</translation>
    </message>
    <message>
        <source>Every stair happens to point the right way, until you waste a minute.</source>
        <translation>每座楼梯都恰好顺着你的方向，只要你一分钟也不耽误。</translation>
    </message>
    <message>
        <source>The tower</source>
        <translation>高塔</translation>
    </message>
    <message>
        <source>Many stairs, and a choice of ways through them.</source>
        <translation>楼梯很多，走法也不止一种。</translation>
    </message>
    <message>
        <source>No way up</source>
        <translation>无路可上</translation>
    </message>
    <message>
        <source>Nobody may stop on a stair, so the search runs out of states.</source>
        <translation>谁都不能停在楼梯上，所以搜索耗尽了所有状态。</translation>
    </message>
    <message>
        <source>put the start in the queue</source>
        <translation>起点入队</translation>
    </message>
    <message>
        <source>while the queue is not empty:</source>
        <translation>当队列不为空：</translation>
    </message>
    <message>
        <source>take the state at its front</source>
        <translation>取出队首状态</translation>
    </message>
    <message>
        <source>if it is the goal: stop</source>
        <translation>若是终点：结束</translation>
    </message>
    <message>
        <source>if it is the goal: note its depth</source>
        <translation>若是终点：记下深度</translation>
    </message>
    <message>
        <source>for each move:</source>
        <translation>对每种移动：</translation>
    </message>
    <message>
        <source>work out the next state</source>
        <translation>算出下一个状态</translation>
    </message>
    <message>
        <source>if the rules refuse it: skip</source>
        <translation>若规则不允许：跳过</translation>
    </message>
    <message>
        <source>put it at the queue&apos;s back</source>
        <translation>把它放到队尾</translation>
    </message>
    <message>
        <source>there is no route</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>answer the first depth noted</source>
        <translation>输出最先记下的深度</translation>
    </message>
    <message>
        <source>This map has {12|states} cells, so at most that many can ever join the queue. Without marks the search walks back and forth, and queues {340|wrong-reached} before it takes the target. On a larger map it would never finish.</source>
        <translation>这张地图有 {12|states} 个格子，所以最多只该有这么多次入队。没有标记，搜索就会来回走，取出终点之前已经入队 {340|wrong-reached} 次。地图再大一些，它就永远算不完了。</translation>
    </message>
    <message>
        <source>So the block must go round, which takes {7|answer} moves. A program that forgets the rule stands on the cracks, and answers {6|wrong}.</source>
        <translation>所以长方体只能绕路，要走 {7|answer} 步。忘了这条规则的程序会直立在易碎地面上，答 {6|wrong}。</translation>
    </message>
    <message>
        <source>Each cell of the layer before has four neighbours, but one is the start, and the cells on the diagonals are shared. That leaves {8|queue} new ones.</source>
        <translation>上一层的每个格子有四个邻格，但其中一个是起点，斜角上的格子又是共用的，所以新格子只有 {8|queue} 个。</translation>
    </message>
    <message>
        <source>The code beside the board is the whole search. Go on a state at a time and read the depths in the queue: they are always in order, and never more than one apart.</source>
        <translation>棋盘旁边的代码就是完整的搜索。逐个状态往下看，留意队列里的深度：它们总是从小到大排列，而且最多相差一。</translation>
    </message>
    <message>
        <source>How many times will that cell join the queue in all?</source>
        <translation>那个格子总共会入队几次？</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>一次</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>两次</translation>
    </message>
    <message>
        <source>Once for each neighbour</source>
        <translation>有几个邻格就入队几次</translation>
    </message>
    <message>
        <source>May the search stop as soon as the first one arrives?</source>
        <translation>第一个选手一到，搜索就可以停下吗？</translation>
    </message>
    <message>
        <source>No, the other way might be shorter</source>
        <translation>否，另一条路可能更短</translation>
    </message>
    <message>
        <source>Look at the target: the block has lain across it in two ways, and has not stood on it yet. Now suppose that a program marks only the cell, as it would in a maze.</source>
        <translation>看看终点：长方体已经以两种方式躺在上面过，却还没有直立上去。现在假设有个程序像走迷宫那样，只标记格子。</translation>
    </message>
    <message>
        <source>Will that program find the right answer?</source>
        <translation>这个程序能得出正确答案吗？</translation>
    </message>
    <message>
        <source>Not on every map</source>
        <translation>在有些地图上不能</translation>
    </message>
    <message>
        <source>Yes, and sooner</source>
        <translation>能，而且更快</translation>
    </message>
    <message>
        <source>Yes, but more slowly</source>
        <translation>能，但是更慢</translation>
    </message>
    <message>
        <source>What would a roll to the right do?</source>
        <translation>向右滚一次会怎样？</translation>
    </message>
    <message>
        <source>Stand it on the cracked tile</source>
        <translation>直立在易碎地面上</translation>
    </message>
    <message>
        <source>Rolled lengthwise, a lying block stands up, and this tile breaks. A program that stands the block on the first X solves another puzzle, and answers {4|wrong} instead of {6|answer}.</source>
        <translation>躺着的长方体顺着长边的方向滚，就会立起来，把这块地面压碎。让长方体一开始就直立在第一个 X 上的程序，解的是另一道题，会答 {4|wrong} 而不是 {6|answer}。</translation>
    </message>
    <message>
        <source>Lay it across the cracked tile</source>
        <translation>躺在易碎地面上</translation>
    </message>
    <message>
        <source>Two minutes later the map looks the same. So a cell has just two states, and the search always ends. With the exact minute, a walker who has no route would wait for ever.</source>
        <translation>两分钟后地图又变回原样。所以每个格子只有两个状态，搜索一定会结束。如果记的是确切的分钟数，无路可走的人就会永远等下去。</translation>
    </message>
    <message>
        <source>mark the start visited, depth 0</source>
        <translation>起点标为已访问，深度为 0</translation>
    </message>
    <message>
        <source>if it is visited: skip</source>
        <translation>若它已访问：跳过</translation>
    </message>
    <message>
        <source>mark it visited, depth + 1</source>
        <translation>标为已访问，深度 + 1</translation>
    </message>
    <message>
        <source>A cell&apos;s upper half is its state at even minutes, and its lower half at odd ones. Step on, and see waiting lead from one half to the other like any other move.</source>
        <translation>格子的上半边是它在偶数分钟的状态，下半边是奇数分钟的状态。继续往下看：等待和别的移动一样，会从一个半边走到另一个半边。</translation>
    </message>
    <message>
        <source>A wrong turn</source>
        <translation>走错路口</translation>
    </message>
    <message>
        <source>Depth-first search takes the long corridor. Where every move costs the same, the other three are one search, and tie.</source>
        <translation>深度优先搜索走进了长走廊。每步代价相同时，另外三种方法其实是同一种搜索，所以并列。</translation>
    </message>
    <message>
        <source>A lucky dive</source>
        <translation>一头扎对了</translation>
    </message>
    <message>
        <source>Straight ahead</source>
        <translation>一路向前</translation>
    </message>
    <message>
        <source>The estimate points the right way, so greedy search wastes nothing. A* also has to make sure that no route is shorter.</source>
        <translation>估计值指对了方向，贪心搜索一步也没浪费。A* 还得确认没有更短的路线。</translation>
    </message>
    <message>
        <source>Near is not there</source>
        <translation>靠近不等于到达</translation>
    </message>
    <message>
        <source>Greedy search hurries to the target and arrives lying down. A* counts the moves made as well, and needs far fewer states than breadth-first search.</source>
        <translation>贪心搜索急着奔向终点，到了却是躺着的。A* 把已走的步数也算上，需要的状态比广度优先搜索少得多。</translation>
    </message>
    <message>
        <source>A sealed room</source>
        <translation>密室</translation>
    </message>
    <message>
        <source>From the start, only searching everything shows that there is no route. The search from the target runs out at once.</source>
        <translation>从起点出发，要搜遍全图才知道无路可走；从终点出发的搜索马上就结束了。</translation>
    </message>
    <message>
        <source>mark the start visited, cost 0</source>
        <translation>标记起点已访问，代价 0</translation>
    </message>
    <message>
        <source>take the state of least priority</source>
        <translation>取出优先级最小的状态</translation>
    </message>
    <message>
        <source>if it is the goal: note its cost</source>
        <translation>若是终点：记下代价</translation>
    </message>
    <message>
        <source>add the move&apos;s cost</source>
        <translation>加上这一步的代价</translation>
    </message>
    <message>
        <source>if that is no cheaper: skip</source>
        <translation>若代价没有更小：跳过</translation>
    </message>
    <message>
        <source>mark it visited, at the new cost</source>
        <translation>标记已访问，记下新代价</translation>
    </message>
    <message>
        <source>queue it by cost + estimate</source>
        <translation>按“代价 + 估计”入队</translation>
    </message>
    <message>
        <source>answer the first cost noted</source>
        <translation>答案是最先记下的代价</translation>
    </message>
    <message>
        <source>put the start in one queue</source>
        <translation>把起点放入一个队列</translation>
    </message>
    <message>
        <source>put the goals in the other</source>
        <translation>把终点状态放入另一个</translation>
    </message>
    <message>
        <source>while neither queue is empty:</source>
        <translation>当两个队列都不为空：</translation>
    </message>
    <message>
        <source>for each state of this side&apos;s layer:</source>
        <translation>对这一侧本层的每个状态：</translation>
    </message>
    <message>
        <source>take it from the queue&apos;s front</source>
        <translation>从队首取出它</translation>
    </message>
    <message>
        <source>if the other side has it: stop</source>
        <translation>若另一侧已到达：结束</translation>
    </message>
    <message>
        <source>if this side has it: skip</source>
        <translation>若这一侧已到达：跳过</translation>
    </message>
    <message>
        <source>change sides</source>
        <translation>换到另一侧</translation>
    </message>
    <message>
        <source>put the start on the stack</source>
        <translation>把起点压入栈</translation>
    </message>
    <message>
        <source>while the stack is not empty:</source>
        <translation>当栈不为空：</translation>
    </message>
    <message>
        <source>take the state on its top</source>
        <translation>取出栈顶的状态</translation>
    </message>
    <message>
        <source>put it on top of the stack</source>
        <translation>把它压到栈顶</translation>
    </message>
    <message>
        <source>take the state of least cost</source>
        <translation>取出代价最小的状态</translation>
    </message>
    <message>
        <source>queue it by its cost</source>
        <translation>按代价入队</translation>
    </message>
    <message>
        <source>take the state of least estimate</source>
        <translation>取出估计最小的状态</translation>
    </message>
    <message>
        <source>queue it by its estimate</source>
        <translation>按估计入队</translation>
    </message>
    <message>
        <source>put the start in the deque</source>
        <translation>把起点放入双端队列</translation>
    </message>
    <message>
        <source>while the deque is not empty:</source>
        <translation>当双端队列不为空：</translation>
    </message>
    <message>
        <source>a free move: put it at the front</source>
        <translation>代价为 0：放到队首</translation>
    </message>
    <message>
        <source>any other: put it at the back</source>
        <translation>否则：放到队尾</translation>
    </message>
    <message>
        <source>The move to the right is tried last, so it leaves the stack first. The target happens to lie that way.</source>
        <translation>向右的移动最后尝试，所以最先出栈，而终点恰好在那个方向。</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>去而复返</translation>
    </message>
    <message>
        <source>The way to the key is walked twice, because coming back with it is another state.</source>
        <translation>通往钥匙的路要走两遍，因为带着钥匙回来是另一个状态。</translation>
    </message>
    <message>
        <source>Round the hills</source>
        <translation>绕过山丘</translation>
    </message>
    <message>
        <source>The straight way has the fewest moves, and the way round costs least.</source>
        <translation>直走步数最少，绕行代价最小。</translation>
    </message>
    <message>
        <source>Ice is free, so the long way can be the cheap one. A deque is enough for that.</source>
        <translation>冰面不花代价，所以远路的代价可能更小。用双端队列就够了。</translation>
    </message>
    <message>
        <source>The knight&apos;s errand</source>
        <translation>马的差事</translation>
    </message>
    <message>
        <source>It jumps over walls, and is done when it holds all three keys.</source>
        <translation>马可以跳过墙，集齐三把钥匙即告完成。</translation>
    </message>
    <message>
        <source>Three fires</source>
        <translation>三处火源</translation>
    </message>
    <message>
        <source>All the starts spread at once, and the answer is the time until nothing is left.</source>
        <translation>所有起点同时蔓延，答案是烧遍全图所需的时间。</translation>
    </message>
    <message>
        <source>A first breadth-first search (AtCoder ABC 007 C)</source>
        <translation>广度优先搜索入门（AtCoder ABC 007 C）</translation>
    </message>
    <message>
        <source>A walled maze, with the rows and columns of the two ends before it.</source>
        <translation>四周有墙的迷宫，前面给出起点和终点的行列。</translation>
    </message>
    <message>
        <source>A route as letters (CSES 1193)</source>
        <translation>用字母写出路线（CSES 1193）</translation>
    </message>
    <message>
        <source>Say whether B can be reached from A, and spell out any shortest route.</source>
        <translation>判断能否从 A 到达 B，并写出任意一条最短路线。</translation>
    </message>
    <message>
        <source>Turning stairs (HDU 1180)</source>
        <translation>诡异的楼梯（HDU 1180）</translation>
    </message>
    <message>
        <source>Every stair turns after each minute, and the walker may wait for it.</source>
        <translation>每过一分钟所有楼梯都会转动，行人可以原地等待。</translation>
    </message>
    <message>
        <source>Guards on the way (HDU 1242)</source>
        <translation>路上的守卫（HDU 1242）</translation>
    </message>
    <message>
        <source>Any of several friends may set out. A cell with a guard takes two units of time.</source>
        <translation>几位朋友都可以出发。有守卫的格子要花两个单位时间。</translation>
    </message>
    <message>
        <source>Keys, doors and a deadline (HDU 1429)</source>
        <translation>钥匙、门和时限（HDU 1429）</translation>
    </message>
    <message>
        <source>A door opens for its key. The way out must take fewer than t moves.</source>
        <translation>有对应的钥匙才能开门。必须用少于 t 步走出去。</translation>
    </message>
    <message>
        <source>Eight ways across a matrix (LeetCode 1091)</source>
        <translation>八方向穿过矩阵（LeetCode 1091）</translation>
    </message>
    <message>
        <source>From the first corner to the last, diagonals too. The answer counts cells, not moves.</source>
        <translation>从左上角走到右下角，可以斜走。答案数的是格子，不是步数。</translation>
    </message>
    <message>
        <source>Collecting every key (LeetCode 864)</source>
        <translation>收集所有钥匙（LeetCode 864）</translation>
    </message>
    <message>
        <source>There is no target: the walk ends when it holds all the keys.</source>
        <translation>没有终点：拿到全部钥匙即告结束。</translation>
    </message>
    <message>
        <source>A spread from many places (LeetCode 994)</source>
        <translation>多处同时蔓延（LeetCode 994）</translation>
    </message>
    <message>
        <source>Each 2 spreads to the 1s beside it in a minute. How long until none is left?</source>
        <translation>每分钟，每个 2 都会蔓延到相邻的 1。多久之后不再有 1？</translation>
    </message>
    <message>
        <source>A knight&apos;s distances (Luogu P1443)</source>
        <translation>马的距离（洛谷 P1443）</translation>
    </message>
    <message>
        <source>Print how many moves a knight needs to each cell of an empty board.</source>
        <translation>输出马到空棋盘上每个格子所需的步数。</translation>
    </message>
    <message>
        <source>From one place to another (Luogu P1746)</source>
        <translation>从一处到另一处（洛谷 P1746）</translation>
    </message>
    <message>
        <source>A square maze of digits, and after it the rows and columns of the two ends.</source>
        <translation>由数字组成的方形迷宫，后面给出起点和终点的行列。</translation>
    </message>
    <message>
        <source>Rolling block (POJ 3322)</source>
        <translation>滚动长方体（POJ 3322）</translation>
    </message>
    <message>
        <source>Roll a block until it stands on the target. A fragile tile bears it only while it lies.</source>
        <translation>滚动长方体，直到它立在终点上。易碎格只能承受躺着的长方体。</translation>
    </message>
    <message>
        <source>The route through a small maze (POJ 3984)</source>
        <translation>小迷宫的路线（POJ 3984）</translation>
    </message>
    <message>
        <source>Walk from the first corner to the last, and print every cell on the way.</source>
        <translation>从左上角走到右下角，并输出沿途的每个格子。</translation>
    </message>
    <message>
        <source>mark each start visited, cost 0</source>
        <translation>把每个起点标记为已访问，代价 0</translation>
    </message>
    <message>
        <source>put each start in the queue</source>
        <translation>把每个起点放入队列</translation>
    </message>
    <message>
        <source>mark each start visited, depth 0</source>
        <translation>把每个起点标记为已访问，深度 0</translation>
    </message>
    <message>
        <source>put each start in one queue</source>
        <translation>把每个起点放入一个队列</translation>
    </message>
    <message>
        <source>put each start on the stack</source>
        <translation>把每个起点压入栈</translation>
    </message>
    <message>
        <source>put each start in the deque</source>
        <translation>把每个起点放入双端队列</translation>
    </message>
    <message>
        <source>A step back</source>
        <translation>退一步</translation>
    </message>
    <message>
        <source>The same places are visited again once the bridge is out, because that is another state.</source>
        <translation>桥伸出以后，同样的位置会再次被访问，因为那是另一个状态。</translation>
    </message>
    <message>
        <source>A trap</source>
        <translation>陷阱</translation>
    </message>
    <message>
        <source>One pad takes the bridge away for good, so some moves cannot be undone.</source>
        <translation>有一个踏板会永远收走桥，所以有些移动无法撤回。</translation>
    </message>
    <message>
        <source>Two cubes</source>
        <translation>两个立方体</translation>
    </message>
    <message>
        <source>Each cube moves on its own, so a state holds two cells.</source>
        <translation>每个立方体各自移动，所以一个状态包含两个格子。</translation>
    </message>
    <message>
        <source>One of each</source>
        <translation>各来一个</translation>
    </message>
    <message>
        <source>A pad, a heavy switch and a splitter, and every one is needed.</source>
        <translation>一个踏板、一个重型开关和一个分裂器，缺一不可。</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Roll the block until it stands on the target.</source>
        <translation>滚动长方体，直到它直立在终点上。</translation>
    </message>
    <message>
        <source>Room to turn</source>
        <translation>回旋余地</translation>
    </message>
    <message>
        <source>The target is near, and standing on it takes some turning.</source>
        <translation>终点很近，但要直立在上面还得转几个弯。</translation>
    </message>
    <message>
        <source>Cracked tiles</source>
        <translation>有裂纹的地面</translation>
    </message>
    <message>
        <source>Cracked tiles bear a lying block, and break under a standing one.</source>
        <translation>有裂纹的地面能承受躺倒的长方体，直立时则会碎裂。</translation>
    </message>
    <message>
        <source>Lie low</source>
        <translation>放低身段</translation>
    </message>
    <message>
        <source>Stay lying all the way across.</source>
        <translation>一路保持躺倒。</translation>
    </message>
    <message>
        <source>Press here</source>
        <translation>请按这里</translation>
    </message>
    <message>
        <source>Any part of the block presses a round pad. This one extends the bridge.</source>
        <translation>长方体的任何部分都能压下圆形踏板。这个踏板会伸出桥。</translation>
    </message>
    <message>
        <source>On and off</source>
        <translation>一开一关</translation>
    </message>
    <message>
        <source>This pad toggles its bridge: every press changes it.</source>
        <translation>这个踏板会切换它的桥：每压一次就变一次。</translation>
    </message>
    <message>
        <source>Stand on it</source>
        <translation>站上去</translation>
    </message>
    <message>
        <source>Only the standing block is heavy enough for a square switch.</source>
        <translation>只有直立的长方体才压得动方形开关。</translation>
    </message>
    <message>
        <source>No way back</source>
        <translation>没有退路</translation>
    </message>
    <message>
        <source>One pad, two bridges: it extends one and retracts the other.</source>
        <translation>一个踏板，两座桥：伸出一座，收回另一座。</translation>
    </message>
    <message>
        <source>The switch is far from its bridge.</source>
        <translation>开关离它的桥很远。</translation>
    </message>
    <message>
        <source>Two in a row</source>
        <translation>连过两关</translation>
    </message>
    <message>
        <source>First the pad, and then the heavy switch.</source>
        <translation>先压踏板，再压重型开关。</translation>
    </message>
    <message>
        <source>See-saw</source>
        <translation>跷跷板</translation>
    </message>
    <message>
        <source>While one bridge is out, the other is in.</source>
        <translation>一座桥伸出时，另一座就收回。</translation>
    </message>
    <message>
        <source>Arrive at the heavy switch standing, and mind the pad on the way back.</source>
        <translation>要直立着到达重型开关，回来时留意踏板。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>一分为二</translation>
    </message>
    <message>
        <source>Stand on the splitter to become two cubes. Side by side, they join again.</source>
        <translation>直立在分裂器上就会变成两个立方体。它们相邻时重新合体。</translation>
    </message>
    <message>
        <source>Light feet</source>
        <translation>轻手轻脚</translation>
    </message>
    <message>
        <source>A cube is light enough for any tile, and fits round any corner.</source>
        <translation>立方体很轻，任何地面都能承受，任何拐角都能通过。</translation>
    </message>
    <message>
        <source>Hold the door</source>
        <translation>帮忙开门</translation>
    </message>
    <message>
        <source>A cube can press a pad for the other.</source>
        <translation>一个立方体可以替另一个压下踏板。</translation>
    </message>
    <message>
        <source>Taking turns</source>
        <translation>轮流</translation>
    </message>
    <message>
        <source>Each cube opens the way for the other.</source>
        <translation>两个立方体互相开路。</translation>
    </message>
    <message>
        <source>Heavy work</source>
        <translation>重活</translation>
    </message>
    <message>
        <source>No cube can press a heavy switch, so join first.</source>
        <translation>立方体压不动重型开关，所以要先合体。</translation>
    </message>
    <message>
        <source>Three bridges</source>
        <translation>三座桥</translation>
    </message>
    <message>
        <source>Each island has the switch for the next.</source>
        <translation>每座岛上都有通往下一座岛的开关。</translation>
    </message>
    <message>
        <source>The long way home</source>
        <translation>漫漫归途</translation>
    </message>
    <message>
        <source>The target is just behind you, and its switch is as far as can be.</source>
        <translation>终点就在身后，它的开关却在最远处。</translation>
    </message>
    <message>
        <source>Everything at once</source>
        <translation>融会贯通</translation>
    </message>
    <message>
        <source>All that you have learned, in more than a hundred moves.</source>
        <translation>用上你学到的一切，走一百多步。</translation>
    </message>
    <message>
        <source>Thin ground</source>
        <translation>如履薄冰</translation>
    </message>
    <message>
        <source>A map is a graph</source>
        <translation>地图就是图</translation>
    </message>
    <message>
        <source>Lift them off the board. Each state is a node, each move is an edge, and each column is one distance from the start. That is a graph, and it is all that the search ever sees.</source>
        <translation>把它们从棋盘上拿起来：每个状态是一个结点，每步移动是一条边，每一列是到起点的一个距离。这就是图，搜索看到的只有它。</translation>
    </message>
    <message>
        <source>Here the search is under way. The yellow nodes are the queue.</source>
        <translation>现在搜索正在进行。黄色的结点就是队列。</translation>
    </message>
    <message>
        <source>How many columns can the queue lie in at once?</source>
        <translation>队列最多同时占几列？</translation>
    </message>
    <message>
        <source>At most two</source>
        <translation>最多两列</translation>
    </message>
    <message>
        <source>The queue is always the rest of one column and the start of the next. A node is found from the column just before it, so no edge can skip a column.</source>
        <translation>队列总是某一列剩下的部分，加上下一列的开头。每个结点都是从紧挨着的前一列找到的，所以没有哪条边能跳过一列。</translation>
    </message>
    <message>
        <source>Only one</source>
        <translation>只有一列</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>任意多列</translation>
    </message>
    <message>
        <source>How many nodes will its graph have?</source>
        <translation>它的图会有多少个结点？</translation>
    </message>
    <message>
        <source>More than it has cells</source>
        <translation>比格子多</translation>
    </message>
    <message>
        <source>One for each cell</source>
        <translation>每格一个</translation>
    </message>
    <message>
        <source>Fewer than it has cells</source>
        <translation>比格子少</translation>
    </message>
    <message>
        <source>A floor for each orientation</source>
        <translation>每种朝向一层楼</translation>
    </message>
    <message>
        <source>The block can reach a cell in three orientations, so on one board its states crowd each other. Give each orientation a board of its own.</source>
        <translation>方块能以三种朝向到达同一格，画在一个棋盘上就挤成一团。不如给每种朝向一个自己的棋盘。</translation>
    </message>
    <message>
        <source>Stack those boards like the floors of a house. The block begins on the standing floor.</source>
        <translation>把这些棋盘像楼层一样叠起来。方块从“竖立”那一层出发。</translation>
    </message>
    <message>
        <source>Where can a standing block roll to?</source>
        <translation>竖立的方块能滚到哪里？</translation>
    </message>
    <message>
        <source>Only to another floor</source>
        <translation>只能到别的楼层</translation>
    </message>
    <message>
        <source>A standing block always falls over. Up or down leaves it vertical, and left or right leaves it horizontal. Each arc is a staircase between two floors.</source>
        <translation>竖立的方块一滚必倒：上下滚变成纵躺，左右滚变成横躺。每条弧线都是两层之间的一段楼梯。</translation>
    </message>
    <message>
        <source>Only along its own floor</source>
        <translation>只能在本层移动</translation>
    </message>
    <message>
        <source>To any floor</source>
        <translation>任何楼层都行</translation>
    </message>
    <message>
        <source>Can it roll and stay on this floor?</source>
        <translation>它能滚动而仍留在这一层吗？</translation>
    </message>
    <message>
        <source>Yes, by rolling sideways</source>
        <translation>能，侧着滚就行</translation>
    </message>
    <message>
        <source>Sideways, it rolls like a log and keeps its orientation. Lengthways, it stands up. So the puzzle is an ordinary maze in a house of three floors.</source>
        <translation>侧着滚时它像圆木一样保持朝向，顺着滚就会立起来。所以这个谜题只是三层楼房里的一个普通迷宫。</translation>
    </message>
    <message>
        <source>Yes, by rolling lengthways</source>
        <translation>能，顺着滚就行</translation>
    </message>
    <message>
        <source>A stack in place of the queue</source>
        <translation>把队列换成栈</translation>
    </message>
    <message>
        <source>Change one word of the code, so that the newest state leaves first. The queue becomes a stack, and the search becomes depth-first. It begins as before.</source>
        <translation>只改代码里的一个词，让最新的状态先出去。队列就成了栈，搜索就成了深度优先。开头和以前一样。</translation>
    </message>
    <message>
        <source>Two cells wait. The one below the start joined first, and the one to its right joined last.</source>
        <translation>有两个格子在等待。起点下方的先加入，右边的后加入。</translation>
    </message>
    <message>
        <source>The search dives along the corridor, while a cell close to the target lies at the bottom of the stack.</source>
        <translation>搜索沿着走廊一头扎下去，而离终点很近的那一格还压在栈底。</translation>
    </message>
    <message>
        <source>Will its route be the shortest?</source>
        <translation>它找到的路线会是最短的吗？</translation>
    </message>
    <message>
        <source>Searching from both ends</source>
        <translation>从两端同时搜索</translation>
    </message>
    <message>
        <source>We know where the target is, so start a second wave there. The two take turns, a layer each.</source>
        <translation>既然知道终点在哪，就从那里再发出一道波。两道波轮流前进，每次一层。</translation>
    </message>
    <message>
        <source>Each wave has its own queue and its own marks.</source>
        <translation>每道波都有自己的队列和标记。</translation>
    </message>
    <message>
        <source>When can the search stop?</source>
        <translation>搜索什么时候可以停？</translation>
    </message>
    <message>
        <source>When the waves meet</source>
        <translation>两道波相遇时</translation>
    </message>
    <message>
        <source>When both have crossed the map</source>
        <translation>两道波都走遍地图时</translation>
    </message>
    <message>
        <source>When one reaches the other end</source>
        <translation>一道波到达另一端时</translation>
    </message>
    <message>
        <source>Here the target is walled in.</source>
        <translation>这里的终点被墙围住了。</translation>
    </message>
    <message>
        <source>Which finds out first that there is no route?</source>
        <translation>谁先发现没有路线？</translation>
    </message>
    <message>
        <source>The search from both ends</source>
        <translation>双向搜索</translation>
    </message>
    <message>
        <source>The search from the start</source>
        <translation>从起点出发的搜索</translation>
    </message>
    <message>
        <source>Many starts at once</source>
        <translation>多个起点同时出发</translation>
    </message>
    <message>
        <source>How many searches does that take?</source>
        <translation>这需要搜索几次？</translation>
    </message>
    <message>
        <source>One</source>
        <translation>一次</translation>
    </message>
    <message>
        <source>Put all the starts into the queue before the loop begins, at depth zero. It is as if one hidden start stood a move behind them all.</source>
        <translation>循环开始前，把所有起点都以深度零放进队列。就好像它们背后一步远的地方，藏着同一个起点。</translation>
    </message>
    <message>
        <source>One for each fire</source>
        <translation>每处火一次</translation>
    </message>
    <message>
        <source>The waves grow side by side in the one queue, a layer at a time.</source>
        <translation>几道波在同一个队列里并肩生长，一次一层。</translation>
    </message>
    <message>
        <source>What does a cell&apos;s number mean now?</source>
        <translation>现在格子上的数字是什么意思？</translation>
    </message>
    <message>
        <source>Moves from the nearest start</source>
        <translation>到最近起点的步数</translation>
    </message>
    <message>
        <source>Moves from the first start</source>
        <translation>到第一个起点的步数</translation>
    </message>
    <message>
        <source>Moves from all starts, added up</source>
        <translation>到各起点的步数之和</translation>
    </message>
    <message>
        <source>Keys are part of the state</source>
        <translation>钥匙是状态的一部分</translation>
    </message>
    <message>
        <source>The door opens only for someone who holds its key. So far, a shortest route has never come back to a cell.</source>
        <translation>只有拿着钥匙，门才会开。到目前为止，最短路线从不回到走过的格子。</translation>
    </message>
    <message>
        <source>Will this one step on a cell twice?</source>
        <translation>这一次会两次踏上同一格吗？</translation>
    </message>
    <message>
        <source>Is that move queued?</source>
        <translation>这一步会入队吗？</translation>
    </message>
    <message>
        <source>That cell was visited without the key, and this is the same cell with it. A state is a cell and the keys held, so visited has a board for each set of keys.</source>
        <translation>那一格是没拿钥匙时访问的，而现在是拿着钥匙到同一格。状态是格子加上手里的钥匙，所以每种钥匙组合在 visited 里都有一个棋盘。</translation>
    </message>
    <message>
        <source>Picking up a key is a staircase to another floor, where the door stands open and nothing is visited yet. Each further key can double the floors.</source>
        <translation>捡起钥匙就像走上另一层楼：那里的门是开的，所有格子都还没访问过。每多一把钥匙，楼层数就可能翻倍。</translation>
    </message>
    <message>
        <source>With one mark for each cell, the search cannot walk back from the key, and says that there is no route.</source>
        <translation>如果每格只有一个标记，搜索就无法从钥匙那里走回来，于是报告没有路线。</translation>
    </message>
    <message>
        <source>Costs break the search</source>
        <translation>代价让搜索失灵</translation>
    </message>
    <message>
        <source>Now a tile costs the number on it to enter, and plain floor costs one. We want the cheapest route, and we try breadth-first search.</source>
        <translation>现在走进一格要付出格子上的代价，普通地面的代价是一。我们想要代价最小的路线，先试试广度优先搜索。</translation>
    </message>
    <message>
        <source>Which way will it go?</source>
        <translation>它会走哪条路？</translation>
    </message>
    <message>
        <source>Straight over the hills</source>
        <translation>直接翻山</translation>
    </message>
    <message>
        <source>Round by the flat ground</source>
        <translation>从平地绕过去</translation>
    </message>
    <message>
        <source>The first arrival used to win, because states left the queue in order of distance.</source>
        <translation>以前先到者胜，是因为状态按距离从小到大出队。</translation>
    </message>
    <message>
        <source>What kept them in that order?</source>
        <translation>是什么保证了这个顺序？</translation>
    </message>
    <message>
        <source>Every move cost the same</source>
        <translation>每步的代价都相同</translation>
    </message>
    <message>
        <source>A new state was always one further than the current one, so the back of the queue was its right place. With costs, a dear state can stand ahead of a cheap one.</source>
        <translation>新状态总是只比当前状态远一步，所以队尾正是它该在的位置。有了代价，代价大的状态就可能排在代价小的前面。</translation>
    </message>
    <message>
        <source>The order of the moves</source>
        <translation>尝试移动的顺序</translation>
    </message>
    <message>
        <source>The visited array</source>
        <translation>visited 数组</translation>
    </message>
    <message>
        <source>0-1 and the deque</source>
        <translation>0-1 与双端队列</translation>
    </message>
    <message>
        <source>Begin with only two costs: ice is free, and floor costs one. The floor below the start joins at the back, as usual.</source>
        <translation>先只考虑两种代价：冰面免费，地面的代价是一。起点下方的地面照常从队尾加入。</translation>
    </message>
    <message>
        <source>The last move to try is right, onto the ice. States must still leave in order of cost.</source>
        <translation>最后要试的是向右，走上冰面。状态仍然必须按代价从小到大出队。</translation>
    </message>
    <message>
        <source>Where should the ice join?</source>
        <translation>冰面应该从哪里加入？</translation>
    </message>
    <message>
        <source>At the front</source>
        <translation>队首</translation>
    </message>
    <message>
        <source>At the back</source>
        <translation>队尾</translation>
    </message>
    <message>
        <source>Free moves join at the front, and the others at the back. So all the ice is searched before any floor, and the deque never holds more than two costs.</source>
        <translation>免费的移动从队首加入，其余的从队尾加入。于是所有冰面都先于地面被搜索，双端队列里最多只有两种代价。</translation>
    </message>
    <message>
        <source>Dijkstra&apos;s search</source>
        <translation>Dijkstra 算法</translation>
    </message>
    <message>
        <source>With many different costs, the right place for a new state may be anywhere in the line. A priority queue finds that place for us.</source>
        <translation>代价有很多种时，新状态该排的位置可能在队伍的任何地方。优先队列会替我们找到这个位置。</translation>
    </message>
    <message>
        <source>The cheapest leaves first, however long the others have waited. That one rule turns breadth-first search into Dijkstra&apos;s.</source>
        <translation>代价最小的先出队，不管别的等了多久。就这一条规则，把广度优先搜索变成了 Dijkstra 算法。</translation>
    </message>
    <message>
        <source>Could a cheaper way to it still turn up?</source>
        <translation>还可能出现代价更小的走法到达它吗？</translation>
    </message>
    <message>
        <source>Any other way goes through a state that still waits. That costs at least as much already, and no move pays you back. So a state&apos;s cost is certain when it leaves.</source>
        <translation>别的走法都要经过某个还在等待的状态。那个状态的代价已经不更低，而任何移动都不会退钱。所以状态一出队，代价就确定了。</translation>
    </message>
    <message>
        <source>Greedy and A*</source>
        <translation>贪心与 A*</translation>
    </message>
    <message>
        <source>No search so far has looked towards the target. Each number here is an estimate: the moves that would be left if there were no walls.</source>
        <translation>到目前为止，没有哪种搜索朝终点看过一眼。这里的每个数字都是估计值：假如没有墙，还剩几步。</translation>
    </message>
    <message>
        <source>Greedy search always takes the state with the least estimate.</source>
        <translation>贪心搜索总是取出估计值最小的状态。</translation>
    </message>
    <message>
        <source>A* mends that by adding something to the estimate.</source>
        <translation>A* 给估计值加上一样东西，补上了这个漏洞。</translation>
    </message>
    <message>
        <source>What has greedy search forgotten?</source>
        <translation>贪心搜索忘了什么？</translation>
    </message>
    <message>
        <source>The moves already made</source>
        <translation>已经走过的步数</translation>
    </message>
    <message>
        <source>The number of walls</source>
        <translation>墙的数量</translation>
    </message>
    <message>
        <source>The length of the queue</source>
        <translation>队列的长度</translation>
    </message>
    <message>
        <source>Choosing what a state is</source>
        <translation>怎样选定状态</translation>
    </message>
    <message>
        <source>What must a state hold?</source>
        <translation>状态里必须有什么？</translation>
    </message>
    <message>
        <source>Place, orientation and bridge</source>
        <translation>位置、朝向和桥</translation>
    </message>
    <message>
        <source>Ask what decides the moves that are possible from here on. The bridge does. The way that the block came does not, so leave that out.</source>
        <translation>问问自己：什么决定了今后能怎么走？桥决定。方块是怎么来的并不决定，所以不用记。</translation>
    </message>
    <message>
        <source>Place and orientation</source>
        <translation>位置和朝向</translation>
    </message>
    <message>
        <source>The whole route so far</source>
        <translation>至今的整条路线</translation>
    </message>
    <message>
        <source>Suppose that we also put the number of moves made into each state.</source>
        <translation>假设我们把已走的步数也放进每个状态。</translation>
    </message>
    <message>
        <source>What would that change?</source>
        <translation>这会改变什么？</translation>
    </message>
    <message>
        <source>The search would do far more work</source>
        <translation>搜索的工作量会大得多</translation>
    </message>
    <message>
        <source>Every return to a place would count as new, so visited would stop very little. A state that holds too much is slow, and with no route it never ends.</source>
        <translation>每次回到同一处都算新状态，visited 几乎拦不住什么。状态装得太多就会慢，没有路线时还永远停不下来。</translation>
    </message>
    <message>
        <source>The answer would be wrong</source>
        <translation>答案会出错</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>什么也不变</translation>
    </message>
    <message>
        <source>The search has never used the shape of the grid. It asks only one thing of a state: which states are one move away? This maze has {10|states} states.</source>
        <translation>搜索从来没有用到网格的形状。它对每个状态只问一件事：走一步能到哪些状态？这个迷宫有 {10|states} 个状态。</translation>
    </message>
    <message>
        <source>The rolling block has a graph too. This board has {12|cells} cells.</source>
        <translation>滚动的方块也有它的图。这个棋盘有 {12|cells} 个格子。</translation>
    </message>
    <message>
        <source>It has {29|states}, since a node is a place and an orientation. To search any puzzle, say what its nodes are and what its edges are. The loop stays the same.</source>
        <translation>有 {29|states} 个，因为一个结点是位置加朝向。要搜索任何谜题，只需说清结点是什么、边是什么，循环本身不变。</translation>
    </message>
    <message>
        <source>Now the block lies vertical at {(2, 1)|current}.</source>
        <translation>现在方块纵躺在 {(2, 1)|current}。</translation>
    </message>
    <message>
        <source>The visited array is these floors. Squash them into one, and the first state on a cell shuts the others out. Here the answer is {6|answer}, and such a search finds no route.</source>
        <translation>visited 数组就是这些楼层。把它们压成一层，先到某格的状态就会挡住其他状态。这里答案是 {6|answer}，而那样的搜索找不到路线。</translation>
    </message>
    <message>
        <source>{(1, 2)|current} is on top of the stack. Whatever it finds goes on top in turn, so the other cell waits until this whole path is used up.</source>
        <translation>{(1, 2)|current} 在栈顶。它找到的新格子又会压到栈顶，所以另一格要等这整条路走完。</translation>
    </message>
    <message>
        <source>It takes {11|route dfs} moves, where {3|answer} would do. Depth-first search tells you whether there is a route, but not how short one can be.</source>
        <translation>它走了 {11|route dfs} 步，其实 {3|answer} 步就够。深度优先搜索能告诉你有没有路线，却不能告诉你最短是多少。</translation>
    </message>
    <message>
        <source>Sometimes the dive heads the right way. Here it expands {6|work dfs} states against {26|work bfs}. But that is luck, and nothing tells you when you have had it.</source>
        <translation>有时它恰好扎对了方向。这里它只展开 {6|work dfs} 个状态，广度优先要 {26|work bfs} 个。但这是运气，而且你无从知道自己是否走运。</translation>
    </message>
    <message>
        <source>A wave spreads every way, mostly away from the target. To find these {6|answer} moves, it expands {78|work bfs} states.</source>
        <translation>波向四面八方扩散，大部分都背离终点。为了找到这 {6|answer} 步，它展开了 {78|work bfs} 个状态。</translation>
    </message>
    <message>
        <source>The two halves join into a route of {6|route bidirectional} moves, after only {37|work bidirectional} states. Two waves of half the width cover much less than one whole one.</source>
        <translation>两半接成一条 {6|route bidirectional} 步的路线，只展开了 {37|work bidirectional} 个状态。两道一半宽的波，比一道完整的波小得多。</translation>
    </message>
    <message>
        <source>The target&apos;s wave runs out at once, and that settles it: {2|work bidirectional} states against {36|work bfs}. The price is that you must be able to make the moves backwards.</source>
        <translation>终点的波立刻就耗尽了，结论随之确定：{2|work bidirectional} 个状态对 {36|work bfs} 个。代价是你必须能把移动倒过来走。</translation>
    </message>
    <message>
        <source>Fires break out in {3|starts} places, and each spreads a cell a minute. We want to know when the last cell burns.</source>
        <translation>{3|starts} 处同时起火，火每分钟蔓延一格。我们想知道最后一格何时烧到。</translation>
    </message>
    <message>
        <source>The first arrival still wins, whichever start it comes from. Where two waves meet, both stop. The last cell burns at minute {5|answer}.</source>
        <translation>仍然是先到者胜，不论它来自哪个起点。两道波相遇之处，双方都停下。最后一格在第 {5|answer} 分钟烧到。</translation>
    </message>
    <message>
        <source>A program that stops reading at the first start solves another map. Here it would answer {5|wrong} instead of {2|answer}.</source>
        <translation>读到第一个起点就不再找的程序，解的是另一张地图。这里它会回答 {5|wrong}，而不是 {2|answer}。</translation>
    </message>
    <message>
        <source>It fetches the key and walks back the same way, {14|answer} moves in all. Coming back is no waste, because the walker has changed.</source>
        <translation>它取了钥匙再原路返回，一共 {14|answer} 步。走回头路并不浪费，因为行人已经不一样了。</translation>
    </message>
    <message>
        <source>The search has just taken {(1, 1)|current}, and holds the key. The only way on is to a cell that has been visited.</source>
        <translation>搜索刚取出 {(1, 1)|current}，手里有了钥匙。唯一的去路是一个已经访问过的格子。</translation>
    </message>
    <message>
        <source>It finds the fewest moves, as it always has, and pays {17|route bfs}. The way round has more moves, but costs only {7|answer}.</source>
        <translation>它和往常一样找到了步数最少的路，代价是 {17|route bfs}。绕路的步数更多，代价却只有 {7|answer}。</translation>
    </message>
    <message>
        <source>Adding up the costs as you go does not mend it: that answers {17|wrong}. The order of leaving must change, and the next two lessons change it.</source>
        <translation>边走边累加代价也无济于事：那样会回答 {17|wrong}。必须改变出队的顺序，接下来两课就来改它。</translation>
    </message>
    <message>
        <source>{(1, 2)|front} costs no more than the current state, so nothing may go before it. A queue that is open at both ends is a deque.</source>
        <translation>{(1, 2)|front} 的代价不比当前状态高，所以谁都不该排在它前面。两端都能加入的队列叫双端队列。</translation>
    </message>
    <message>
        <source>The cell below the start joined first, at cost {5|tile 2 1}. The one to its right joined last, at cost {2|tile 1 2}.</source>
        <translation>起点下方的格子先加入，代价是 {5|tile 2 1}；右边的后加入，代价是 {2|tile 1 2}。</translation>
    </message>
    <message>
        <source>{(2, 3)|current} has just left, at cost {4|depth}.</source>
        <translation>{(2, 3)|current} 刚刚出队，代价是 {4|depth}。</translation>
    </message>
    <message>
        <source>It is still a wave, but one that slows down on dear ground. It goes round the hill for {9|answer}, where a plain queue answers {11|wrong}.</source>
        <translation>它仍是一道波，只是在代价大的地面上会变慢。它绕过山丘，代价是 {9|answer}；普通队列则会回答 {11|wrong}。</translation>
    </message>
    <message>
        <source>The winding way always looks nearer, so it takes {16|route greedy} moves. The shortest has {12|answer}, but begins by moving away.</source>
        <translation>弯路看起来总是更近，于是它走了 {16|route greedy} 步。最短路线只有 {12|answer} 步，但开头要先背离终点。</translation>
    </message>
    <message>
        <source>Cost so far plus estimate is the least that a whole route through a state could take. As long as no estimate is too high, A* finds the shortest: {12|route astar}.</source>
        <translation>已付的代价加上估计值，就是经过这个状态的整条路线的下限。只要估计值从不偏高，A* 就能找到最短路线：{12|route astar} 步。</translation>
    </message>
    <message>
        <source>In the open, the estimate saves most. Both find {11|answer} moves, but A* expands {17|work astar} states and breadth-first search {69|work bfs}.</source>
        <translation>在开阔地带，估计值最能省力。两者都找到 {11|answer} 步，但 A* 只展开 {17|work astar} 个状态，广度优先搜索要 {69|work bfs} 个。</translation>
    </message>
    <message>
        <source>The long way round costs {1|answer}. Breadth-first search takes the short way, and pays {4|route bfs}. Only the order of leaving has changed.</source>
        <translation>绕远路的代价是 {1|answer}。广度优先搜索走近路，代价却是 {4|route bfs}。改变的只是出队的顺序。</translation>
    </message>
    <message>
        <source>The start has tried all four moves. Its neighbours joined the queue in the order in which they were found: down, left, right.</source>
        <translation>起点的四个方向都试过了。它的邻格按发现的先后顺序入队：下、左、右。</translation>
    </message>
    <message>
        <source>The table, and the route back</source>
        <translation>队列表与倒推路线</translation>
    </message>
    <message>
        <source>Books keep the queue in an array and never erase a row: only the front moves on. A row holds a state, its depth, and the index of its parent. The start has no parent, so it gets {-1|parent-row 0}.</source>
        <translation>教材把队列放在数组里，从不删除任何一行，只让队首往后移。每一行记着一个状态、它的深度和父节点的下标。起点没有父节点，所以记作 {-1|parent-row 0}。</translation>
    </message>
    <message>
        <source>Row {5|index 3 2} is at the front. It will find {(3, 3)|open}, which gets a new row.</source>
        <translation>第 {5|index 3 2} 行在队首。它会找到 {(3, 3)|open}，表里就会多出一行。</translation>
    </message>
    <message>
        <source>What goes in the new row&apos;s parent column?</source>
        <translation>新一行的父节点一栏填什么？</translation>
    </message>
    <message>
        <source>The parent is the row that was being expanded, {5|parent-row 7}. It need not be the row just above.</source>
        <translation>父节点是当时正在扩展的那一行，即第 {5|parent-row 7} 行，不一定是紧挨着的上一行。</translation>
    </message>
    <message>
        <source>Go on until the target is taken. The rows above the front have left the queue, but they are still in the array.</source>
        <translation>继续，直到取出终点。队首上方的各行已经出队，但仍然留在数组里。</translation>
    </message>
    <message>
        <source>The target is in row {9|index 3 4}. Its depth says how long the route is, but not where it goes.</source>
        <translation>终点在第 {9|index 3 4} 行。它的深度说明了路线有多长，却没说路线怎么走。</translation>
    </message>
    <message>
        <source>Which row comes just before it on the route?</source>
        <translation>路线上紧挨在它前面的是哪一行？</translation>
    </message>
    <message>
        <source>Its parent column says {7|parent-row 9}. Row {8|index 2 4} is next to the target too, but did not find it.</source>
        <translation>它的父节点一栏写着 {7|parent-row 9}。第 {8|index 2 4} 行也挨着终点，但终点不是它找到的。</translation>
    </message>
    <message>
        <source>Follow the parents, in the table and on the board, until one is {-1|parent-row 0}. They give the route from its end, so the last step turns it round.</source>
        <translation>在表里和棋盘上沿着父节点往回找，直到父节点是 {-1|parent-row 0}。这样得到的路线是从终点开始的，所以最后一步要把它倒过来。</translation>
    </message>
    <message>
        <source>What could the search still tell you?</source>
        <translation>搜索还能告诉你什么？</translation>
    </message>
    <message>
        <source>The length, but not the route</source>
        <translation>长度，但没有路线</translation>
    </message>
    <message>
        <source>The target&apos;s own row has its depth, {5|answer}. But its parents have left the queue, and would be lost. That is why books use a plain array here.</source>
        <translation>终点自己那一行就有它的深度 {5|answer}。但它的各级父节点都已出队，会被覆盖掉。所以教材在这里用的是普通数组。</translation>
    </message>
    <message>
        <source>The route, but not its length</source>
        <translation>路线，但没有长度</translation>
    </message>
    <message>
        <source>The length and the route</source>
        <translation>长度和路线都有</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>回溯法</translation>
    </message>
    <message>
        <source>Walk a maze as you would on foot: take the first way that is open, at once. The stack is the route that you have walked, and each entry remembers which move it will try next.</source>
        <translation>像真的走迷宫那样：哪个方向先走得通，就立刻走过去。栈就是已经走过的路线，栈里的每一项都记着自己下一个要试的方向。</translation>
    </message>
    <message>
        <source>Every move from {(3, 1)|current} has failed. It is a dead end.</source>
        <translation>从 {(3, 1)|current} 出发的每个方向都走不通。这是死路。</translation>
    </message>
    <message>
        <source>Where does the search go on?</source>
        <translation>搜索从哪里继续？</translation>
    </message>
    <message>
        <source>The dead end is popped, which uncovers {(2, 1)|current}. The search retreats one step at a time. The dead end stays visited, so it is never entered again.</source>
        <translation>死路出栈，露出下面的 {(2, 1)|current}。搜索每次只退一步。死路仍然标记为已访问，所以不会再走进去。</translation>
    </message>
    <message>
        <source>This cell is a dead end too, so the search will retreat to the start. It left the start by going down.</source>
        <translation>这一格也是死路，所以搜索要退回起点。当初它是向下离开起点的。</translation>
    </message>
    <message>
        <source>Which move does the start try next?</source>
        <translation>起点接下来试哪个方向？</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>It goes on where it left off, and left comes after down. It cannot know that left is off the map until it tries.</source>
        <translation>它从上次停下的地方接着试，而“下”之后是“左”。不试一下，它并不知道左边在地图之外。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>A function that calls itself needs no stack of its own. Each call is an entry, its loop remembers the next move, and returning is the retreat. When the target is pushed, the stack is the route.</source>
        <translation>递归函数不需要自己维护栈。每次调用就是栈里的一项，它的循环记着下一个方向，返回就是后退。终点入栈时，栈就是路线。</translation>
    </message>
    <message>
        <source>On open floor, the target is {4|answer} moves away.</source>
        <translation>在空地上，终点只有 {4|answer} 步远。</translation>
    </message>
    <message>
        <source>Will backtracking find so short a route?</source>
        <translation>回溯法能找到这么短的路线吗？</translation>
    </message>
    <message>
        <source>Down comes before right, so it winds through {12|route backtrack} moves. Backtracking finds a route if there is one. For the shortest, use a queue.</source>
        <translation>“下”排在“右”前面，所以它绕了 {12|route backtrack} 步。只要有路，回溯法就能找到一条；要找最短的，得用队列。</translation>
    </message>
    <message>
        <source>First move, last move</source>
        <translation>第一个走法，最后一个走法</translation>
    </message>
    <message>
        <source>Backtracking follows the first move that is open, and depth-first search the last. Both use a stack, and here they set out different ways.</source>
        <translation>回溯法沿第一个走得通的方向前进，深度优先搜索则沿最后一个。两者都用栈，在这里却朝不同的方向出发。</translation>
    </message>
    <message>
        <source>visit the start</source>
        <translation>访问起点</translation>
    </message>
    <message>
        <source>visit each start that is not visited</source>
        <translation>访问每个未访问的起点</translation>
    </message>
    <message>
        <source>if that fails, there is no route</source>
        <translation>如果失败，则没有路线</translation>
    </message>
    <message>
        <source>to visit a state:</source>
        <translation>访问一个状态：</translation>
    </message>
    <message>
        <source>mark it visited, and push it</source>
        <translation>标记为已访问，并入栈</translation>
    </message>
    <message>
        <source>visit it</source>
        <translation>访问它</translation>
    </message>
    <message>
        <source>a dead end: pop it, and go back</source>
        <translation>死路：出栈并返回</translation>
    </message>
    <message>
        <source>to trace back from a state:</source>
        <translation>从一个状态倒推路线：</translation>
    </message>
    <message>
        <source>the route is that state alone</source>
        <translation>路线里先只有这个状态</translation>
    </message>
    <message>
        <source>while the state has a parent:</source>
        <translation>当该状态有父节点：</translation>
    </message>
    <message>
        <source>go to the parent</source>
        <translation>走到父节点</translation>
    </message>
    <message>
        <source>add it to the route</source>
        <translation>把它加入路线</translation>
    </message>
    <message>
        <source>turn the route round</source>
        <translation>把路线倒过来</translation>
    </message>
    <message>
        <source>if it is the goal: trace back</source>
        <translation>若它是终点：回溯路线</translation>
    </message>
    <message>
        <source>note its parent</source>
        <translation>记下它的父状态</translation>
    </message>
    <message>
        <source>In C that is one short loop: from a row to its parent, until there is none. The states are then shown in reverse.</source>
        <translation>用 C 来写，这只是一个很短的循环：从一行走到它的父节点，直到没有父节点为止。然后把这些状态倒序输出。</translation>
    </message>
    <message>
        <source>Suppose that the queue were circular, so that new rows overwrote those that had left.</source>
        <translation>假如改用循环队列，让新的行覆盖已经出队的行呢？</translation>
    </message>
    <message>
        <source>The next layer is every cell that touches this layer and has no number yet. Picture it before you answer.</source>
        <translation>下一层是所有与这一层相邻、而且还没有数字的格子。先在心里想一想，再回答。</translation>
    </message>
    <message>
        <source>The gap has a bridge, and the round pad extends it. The block must press the pad and then cross.</source>
        <translation>缺口上有一座桥，圆形开关能让它伸出。方块必须先压下开关，然后过桥。</translation>
    </message>
    <message>
        <source>So there are floors on which the bridge is hidden, and floors with its badge, on which it is extended. In all, {65|states} states can be reached.</source>
        <translation>所以有的楼层上桥是收起的；带标记的楼层上，桥是伸出的。一共可以到达 {65|states} 个状态。</translation>
    </message>
    <message>
        <source>A state that holds too little is worse, because it is wrong. This search holds the bridge. One that does not would count the way back from the pad as visited.</source>
        <translation>状态包含得太少更糟，因为那是错的。这个搜索的状态包含桥。如果不包含，从开关返回的路就会被当作已访问。</translation>
    </message>
    <message>
        <source>A first graph</source>
        <translation>第一张图</translation>
    </message>
    <message>
        <source>A graph is vertices joined by edges. This one has {8|states} vertices. A program keeps a list of neighbours for each, as on the card. The search starts at A, and wants to visit them all.</source>
        <translation>图由顶点和连接顶点的边组成。这张图有 {8|states} 个顶点。程序为每个顶点保存一张邻接表，就像卡片上那样。搜索从 A 出发，要访问所有顶点。</translation>
    </message>
    <message>
        <source>Take A from the queue, and read its list from left to right. Each neighbour that is new gets its distance, and joins the back of the queue.</source>
        <translation>从队列中取出 A，从左到右读它的邻接表。每个新的邻接点都记下距离，并排到队尾。</translation>
    </message>
    <message>
        <source>B has had its turn and found E. Now C is at the front, and its list is A, E and F.</source>
        <translation>B 已经处理完，并发现了 E。现在 C 在队首，它的邻接表是 A、E、F。</translation>
    </message>
    <message>
        <source>Which of them will join the queue?</source>
        <translation>其中哪些会入队？</translation>
    </message>
    <message>
        <source>Only F</source>
        <translation>只有 F</translation>
    </message>
    <message>
        <source>A is done, and E is in the queue already. A vertex is marked when it joins, so it never joins twice.</source>
        <translation>A 已经处理完，E 已经在队列里。顶点入队时就做了标记，所以不会入队两次。</translation>
    </message>
    <message>
        <source>E and F</source>
        <translation>E 和 F</translation>
    </message>
    <message>
        <source>A, E and F</source>
        <translation>A、E 和 F</translation>
    </message>
    <message>
        <source>The queue now holds {3|queue} vertices. Carry on in your head until it is empty.</source>
        <translation>现在队列里有 {3|queue} 个顶点。请在心里继续，直到队列为空。</translation>
    </message>
    <message>
        <source>In which order are the vertices visited?</source>
        <translation>顶点的访问顺序是什么？</translation>
    </message>
    <message>
        <source>A, B, C, D, E, F, G, H</source>
        <translation>A、B、C、D、E、F、G、H</translation>
    </message>
    <message>
        <source>They leave the queue in the order in which they joined it: first A, then all that are one edge away, then all that are two.</source>
        <translation>出队的顺序就是入队的顺序：先是 A，然后是相距一条边的所有顶点，再是相距两条边的。</translation>
    </message>
    <message>
        <source>A, B, E, C, F, D, G, H</source>
        <translation>A、B、E、C、F、D、G、H</translation>
    </message>
    <message>
        <source>A, B, C, D, F, E, G, H</source>
        <translation>A、B、C、D、F、E、G、H</translation>
    </message>
    <message>
        <source>The arrows are the edges by which the vertices were found. They make the search tree, in which each vertex but A has one parent.</source>
        <translation>箭头是发现各个顶点时走过的边。它们构成搜索树：除 A 以外，每个顶点都有一个父节点。</translation>
    </message>
    <message>
        <source>Why is the edge from C to E not in the tree?</source>
        <translation>为什么从 C 到 E 的边不在树里？</translation>
    </message>
    <message>
        <source>B found E first</source>
        <translation>B 先发现了 E</translation>
    </message>
    <message>
        <source>The way through C is just as short, but B comes before C in the list of A. Other lists would give another tree, with the same distances.</source>
        <translation>经过 C 的路一样短，但在 A 的邻接表里 B 排在 C 前面。邻接表的顺序不同，树就不同，距离却不变。</translation>
    </message>
    <message>
        <source>It makes a longer way to E</source>
        <translation>走它到 E 更远</translation>
    </message>
    <message>
        <source>It was never read</source>
        <translation>它从未被读到</translation>
    </message>
    <message>
        <source>The same graph can be kept as a matrix, with a row and a column for each vertex. To find the neighbours a program must read a whole row, however few there are.</source>
        <translation>同一张图也可以存成矩阵，每个顶点占一行一列。不管邻接点多么少，程序都得读完一整行才能找到它们。</translation>
    </message>
    <message>
        <source>Depth-first search follows the first new neighbour at once, and retreats only from a dead end. The lists are the same, but the order and the tree are not.</source>
        <translation>深度优先搜索一遇到新的邻接点就立刻走过去，走进死路才后退。邻接表相同，访问顺序和树却不同。</translation>
    </message>
    <message>
        <source>With H as the target, the breadth-first tree leads to it by {4|answer} edges, and no route has fewer. Now try your own: choose File &gt; New, or paste the lists from your book.</source>
        <translation>以 H 为终点，广度优先树经过 {4|answer} 条边到达它，没有更短的路线。现在试试你自己的图：选择“文件 &gt; 新建”，或者粘贴书上的邻接表。</translation>
    </message>
    <message>
        <source>States and moves, with no map</source>
        <translation>没有地图，只有状态和走法</translation>
    </message>
    <message>
        <source>One jug holds three litres and the other five, and neither has marks. Can you measure out four? Try it with the buttons below.</source>
        <translation>一个水壶能装三升，另一个能装五升，都没有刻度。你能量出四升吗？用下面的按钮试一试。</translation>
    </message>
    <message>
        <source>There is no map, but there are states and moves. A state is the litres in each jug, and a move fills, empties or pours. That is all that the search needs.</source>
        <translation>这里没有地图，但有状态和走法。状态是两个壶里各有几升，走法是装满、倒空或互倒。搜索需要的就是这些。</translation>
    </message>
    <message>
        <source>The table has a cell for each of the {24|cells} pairs of amounts.</source>
        <translation>两壶的水量共有 {24|cells} 种组合，表中每种占一格。</translation>
    </message>
    <message>
        <source>Which of them can be reached?</source>
        <translation>其中哪些可以到达？</translation>
    </message>
    <message>
        <source>Only those on the rim</source>
        <translation>只有外圈的</translation>
    </message>
    <message>
        <source>After any move, one jug is empty or full. So the search reaches {16|states} states, and finds four litres in {6|answer} moves.</source>
        <translation>每走一步之后，总有一个壶是空的或满的。所以搜索能到达 {16|states} 个状态，并用 {6|answer} 步量出四升。</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Only the corners</source>
        <translation>只有四个角</translation>
    </message>
    <message>
        <source>Here a state is a number, and a move takes one away, adds one or doubles. The start is four, and the target thirteen.</source>
        <translation>这里的状态是一个数，每步可以减一、加一或翻倍。起点是四，终点是十三。</translation>
    </message>
    <message>
        <source>How many moves will it take?</source>
        <translation>需要几步？</translation>
    </message>
    <message>
        <source>Step back to three, double twice and add one: {4|answer} moves. The search tries every move, also one that seems to go the wrong way.</source>
        <translation>先退到三，翻倍两次，再加一：共 {4|answer} 步。搜索会尝试每种走法，看似走反了的也不例外。</translation>
    </message>
    <message>
        <source>In the eight-puzzle a state is the whole board, and a move takes the gap up, down, left or right. From this one {181440|states} boards can be reached. Nobody draws that graph: the search makes each board when it needs it.</source>
        <translation>在八数码问题中，状态是整个棋盘，每步把空格向上、下、左或右移动。从这个局面能到达 {181440|states} 个局面。没有人会把这张图画出来：搜索用到哪个局面，才生成哪个。</translation>
    </message>
    <message>
        <source>Each column holds the boards at one distance from the start. They soon grow, although the target is only {5|answer} moves away.</source>
        <translation>每一列是与起点距离相同的局面。虽然终点只有 {5|answer} 步远，各列却很快变长。</translation>
    </message>
    <message>
        <source>A* adds an estimate: how far the tiles are from their places.</source>
        <translation>A* 加上了一个估计值：各个数字块离自己的位置有多远。</translation>
    </message>
    <message>
        <source>What will that change?</source>
        <translation>这会带来什么变化？</translation>
    </message>
    <message>
        <source>It expands fewer boards</source>
        <translation>扩展的局面更少</translation>
    </message>
    <message>
        <source>Both find {5|answer} moves, but A* expands {5|work astar} boards and breadth-first search {34|work bfs}. The loop is the one that searched the mazes: only the states and the moves are new.</source>
        <translation>两者都找到 {5|answer} 步的路线，但 A* 扩展了 {5|work astar} 个局面，广度优先搜索扩展了 {34|work bfs} 个。循环还是搜索迷宫的那一个，只是状态和走法变了。</translation>
    </message>
    <message>
        <source>It finds a shorter route</source>
        <translation>找到更短的路线</translation>
    </message>
    <message>
        <source>It makes no difference</source>
        <translation>没有区别</translation>
    </message>
    <message>
        <source>Five moves</source>
        <translation>五步</translation>
    </message>
    <message>
        <source>The board that books on artificial intelligence begin with.</source>
        <translation>人工智能教材开篇常用的局面。</translation>
    </message>
    <message>
        <source>The hardest</source>
        <translation>最难的局面</translation>
    </message>
    <message>
        <source>No board takes more moves. Race A* against breadth-first search.</source>
        <translation>没有哪个局面需要更多步。让 A* 和广度优先搜索比一比。</translation>
    </message>
    <message>
        <source>Eight vertices</source>
        <translation>八个顶点</translation>
    </message>
    <message>
        <source>With no target, the search gives an order of visits and a tree.</source>
        <translation>没有终点时，搜索给出访问顺序和一棵树。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>带权图</translation>
    </message>
    <message>
        <source>The route with the fewest edges is not the cheapest.</source>
        <translation>边数最少的路线并不是代价最小的。</translation>
    </message>
    <message>
        <source>One-way streets</source>
        <translation>单行道</translation>
    </message>
    <message>
        <source>An arrow goes only one way, so the way back is another.</source>
        <translation>箭头只能单向通行，回来要走另一条路。</translation>
    </message>
    <message>
        <source>Four litres</source>
        <translation>四升水</translation>
    </message>
    <message>
        <source>A state is the litres in each jug, and only the rim of the table is ever reached.</source>
        <translation>状态是两个壶里各有几升，能到达的只有表的外圈。</translation>
    </message>
    <message>
        <source>Odd from even</source>
        <translation>偶数量不出奇数</translation>
    </message>
    <message>
        <source>Every amount that can be reached is even, so there is no route.</source>
        <translation>能得到的水量都是偶数，所以无解。</translation>
    </message>
    <message>
        <source>Step or double</source>
        <translation>走一步还是翻倍</translation>
    </message>
    <message>
        <source>The best route may begin with a step the wrong way.</source>
        <translation>最好的路线可能先往反方向走一步。</translation>
    </message>
    <message>
        <source>Up to a hundred</source>
        <translation>一百以内</translation>
    </message>
    <message>
        <source>Doubling reaches far, and then steps fill the gaps.</source>
        <translation>翻倍走得远，再用单步填补空隙。</translation>
    </message>
    <message>
        <source>The 8-puzzle (AcWing 845)</source>
        <translation>八数码（AcWing 845）</translation>
    </message>
    <message>
        <source>Slide the tiles into their order in the fewest moves. The gap is written as x.</source>
        <translation>用最少的步数把数字块排好。空格写作 x。</translation>
    </message>
    <message>
        <source>A route through a graph (CSES 1667)</source>
        <translation>图中的路线（CSES 1667）</translation>
    </message>
    <message>
        <source>Find a route from the first computer to the last through as few computers as possible.</source>
        <translation>找出从第一台计算机到最后一台的路线，经过的计算机要尽量少。</translation>
    </message>
    <message>
        <source>Along the number line (POJ 3278)</source>
        <translation>数轴上的追赶（POJ 3278）</translation>
    </message>
    <message>
        <source>Get from one number to another in the fewest moves: one less, one more, or twice as much.</source>
        <translation>用最少的步数从一个数到另一个数：每步减一、加一或翻倍。</translation>
    </message>
    <message>
        <source>Two jugs (POJ 3414)</source>
        <translation>两个水壶（POJ 3414）</translation>
    </message>
    <message>
        <source>Fill, empty and pour until either jug holds the amount, and list the moves.</source>
        <translation>装满、倒空、互倒，直到某个壶里恰好是所需的水量，并列出每一步。</translation>
    </message>
    <message>
        <source>Counting islands</source>
        <translation>数岛屿</translation>
    </message>
    <message>
        <source>How many islands are there? This map has no start. A scan reads the cells in order, and the first piece of land that it meets begins a search, which floods the whole island.</source>
        <translation>一共有几座岛？这张地图没有起点。扫描按顺序逐格查看，遇到第一块陆地就从那里开始一次搜索，把整座岛填满。</translation>
    </message>
    <message>
        <source>The queue is empty, so the first island is complete. The scan goes on from where it stopped, and the visited array is kept.</source>
        <translation>队列空了，第一座岛已经找全。扫描从停下的地方继续，访问数组保留不变。</translation>
    </message>
    <message>
        <source>Where does the next search begin?</source>
        <translation>下一次搜索从哪里开始？</translation>
    </message>
    <message>
        <source>The scan passes over water, and over land that has been visited. The next piece of land that no search has met is {(1, 4)|current}.</source>
        <translation>扫描跳过水面，也跳过已访问的陆地。下一块还没被搜到的陆地是 {(1, 4)|current}。</translation>
    </message>
    <message>
        <source>Each search counts for one island, however large that is.</source>
        <translation>每次搜索对应一座岛，无论它有多大。</translation>
    </message>
    <message>
        <source>How many searches will there be?</source>
        <translation>一共会搜索几次？</translation>
    </message>
    <message>
        <source>There are {4|answer}, since cells that touch only at a corner are not joined. Every cell is scanned once and queued at most once, so all of it takes no longer than one search of the map.</source>
        <translation>共 {4|answer} 次，因为只有角相碰的格子不算相连。每个格子只扫描一次，至多入队一次，所以总用时不超过把地图搜一遍。</translation>
    </message>
    <message>
        <source>The moves decide what an island is. With diagonal moves, the same map has {3|answer}.</source>
        <translation>走法决定了什么算一座岛。允许斜着走时，同一张地图只有 {3|answer} 座。</translation>
    </message>
    <message>
        <source>Ahead of the fire</source>
        <translation>赶在火的前面</translation>
    </message>
    <message>
        <source>Fire spreads one cell a minute, whatever the walker does. So it can be searched first, by itself. That search leaves the minute at which each cell catches fire.</source>
        <translation>火每分钟蔓延一格，与行人怎么走无关。所以可以先单独搜索火，得到每个格子起火的时刻。</translation>
    </message>
    <message>
        <source>Now the walker sets out. It may enter a cell only before the red number in that cell.</source>
        <translation>现在行人出发。只有早于格子里的红色数字，才能走进这个格子。</translation>
    </message>
    <message>
        <source>Can it take the straight way to the target?</source>
        <translation>能直接走向终点吗？</translation>
    </message>
    <message>
        <source>The fire cuts that way off, so the walker goes round, in {14|answer} moves. The minute is no part of the state: the first arrival is the earliest, and later is never better.</source>
        <translation>火切断了那条路，行人只好绕行，共 {14|answer} 步。时刻不是状态的一部分：第一次到达就是最早的，晚到不会更好。</translation>
    </message>
    <message>
        <source>Here the walker and the fire would come to the crossing in the same minute.</source>
        <translation>这里，行人和火会在同一分钟到达路口。</translation>
    </message>
    <message>
        <source>Does the walker get through?</source>
        <translation>行人能过去吗？</translation>
    </message>
    <message>
        <source>It must be earlier than the fire, and a tie is too late. A program that moves the walker first gets this wrong.</source>
        <translation>必须比火早，同时到达就晚了。先移动行人的程序在这里会出错。</translation>
    </message>
    <message>
        <source>One wall to break</source>
        <translation>只能破一堵墙</translation>
    </message>
    <message>
        <source>This walker may break one brick wall. What it can still do depends on whether it has, so a state is a cell **and** the breaks that are left.</source>
        <translation>这个行人可以打破一堵砖墙。接下来能做什么取决于是否已经破过墙，所以状态是格子**加上**剩余的破墙次数。</translation>
    </message>
    <message>
        <source>Breaking the first wall is the quickest way to the middle. The search is about to come to the middle again, the long way round.</source>
        <translation>打破第一堵墙是到中间最快的办法。搜索马上会绕远路再次来到中间。</translation>
    </message>
    <message>
        <source>Should that cell be queued a second time?</source>
        <translation>这个格子应该再次入队吗？</translation>
    </message>
    <message>
        <source>This walker still has its break, so it is in another state, on another floor of the visited array.</source>
        <translation>这个行人还没破过墙，所以是另一个状态，位于访问数组的另一层。</translation>
    </message>
    <message>
        <source>Only the walker that saved its break gets through the second wall, in {7|answer} moves. With one visited array for the cells alone, it would have been turned away.</source>
        <translation>只有留着破墙机会的行人能穿过第二堵墙，共 {7|answer} 步。如果访问数组只记格子，它就会被挡回去。</translation>
    </message>
    <message>
        <source>An archipelago</source>
        <translation>群岛</translation>
    </message>
    <message>
        <source>The scan begins a new search at each piece of land that no search has met.</source>
        <translation>扫描每遇到一块还没被搜到的陆地，就开始一次新的搜索。</translation>
    </message>
    <message>
        <source>The near exit burns first, so the way out is the long one.</source>
        <translation>近处的出口先着火，只能走远的那个。</translation>
    </message>
    <message>
        <source>The break is worth saving. A cell that was reached without it must be visited again with it.</source>
        <translation>破墙机会值得留着。用掉它之后到过的格子，留着它时还要再访问一次。</translation>
    </message>
    <message>
        <source>A frozen lake</source>
        <translation>冰湖</translation>
    </message>
    <message>
        <source>A slide is one move, however long, and the walker cannot stop half way.</source>
        <translation>滑行无论多远都算一步，中途停不下来。</translation>
    </message>
    <message>
        <source>Short cuts</source>
        <translation>捷径</translation>
    </message>
    <message>
        <source>The far side of the map is next door.</source>
        <translation>地图的另一头就在隔壁。</translation>
    </message>
    <message>
        <source>Up and over</source>
        <translation>上楼绕过去</translation>
    </message>
    <message>
        <source>The wall on the lowest storey can only be passed on the highest.</source>
        <translation>底层的那道墙只能从顶层绕过。</translation>
    </message>
    <message>
        <source>The long way up</source>
        <translation>盘山路</translation>
    </message>
    <message>
        <source>A move climbs one step at most, so the way to the top goes round the hill.</source>
        <translation>每步最多登高一级，所以上山要绕着走。</translation>
    </message>
    <message>
        <source>Turning is dear</source>
        <translation>转弯很贵</translation>
    </message>
    <message>
        <source>The way with the fewest cells has the most turns.</source>
        <translation>经过格子最少的路，转弯最多。</translation>
    </message>
    <message>
        <source>Against the current</source>
        <translation>逆流而上</translation>
    </message>
    <message>
        <source>Following an arrow is free, and any other move costs 1.</source>
        <translation>顺着箭头走不花代价，其他走法代价为 1。</translation>
    </message>
    <message>
        <source>The warehouse</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>The walker must get behind the box, so where both are is the state.</source>
        <translation>行人必须绕到箱子后面，所以状态是两者的位置。</translation>
    </message>
    <message>
        <source>Two jumps</source>
        <translation>两次跳跃</translation>
    </message>
    <message>
        <source>Each knight&apos;s jump uses one up, so the jumps that are left are part of the state.</source>
        <translation>每跳一次马步就少一次机会，所以剩余次数是状态的一部分。</translation>
    </message>
    <message>
        <source>From pump to pump</source>
        <translation>从加油站到加油站</translation>
    </message>
    <message>
        <source>The tank is too small for the straight way.</source>
        <translation>油箱太小，走不完直路。</translation>
    </message>
    <message>
        <source>The nearest exit</source>
        <translation>最近的出口</translation>
    </message>
    <message>
        <source>Any cell on the edge will do, but not the one that the walker came in by.</source>
        <translation>边界上的任何格子都行，但进来的那个不算。</translation>
    </message>
    <message>
        <source>Where to meet</source>
        <translation>在哪里会合</translation>
    </message>
    <message>
        <source>Each walker has a search of its own, and the best target has the least sum.</source>
        <translation>两个行人各搜索一次，代价之和最小的终点最好。</translation>
    </message>
    <message>
        <source>No cutting corners</source>
        <translation>不许切角</translation>
    </message>
    <message>
        <source>A diagonal move needs both of the cells that it passes.</source>
        <translation>斜着走时，经过的两个格子都必须是空的。</translation>
    </message>
    <message>
        <source>Up a hill (Advent of Code 2022, day 12)</source>
        <translation>爬山（Advent of Code 2022 第 12 天）</translation>
    </message>
    <message>
        <source>Letters are heights. A move may climb by one at most, and drop by any.</source>
        <translation>字母表示高度。每步最多升高一级，下降不限。</translation>
    </message>
    <message>
        <source>Turns are dear (Advent of Code 2024, day 16)</source>
        <translation>昂贵的转弯（Advent of Code 2024 第 16 天）</translation>
    </message>
    <message>
        <source>The walker faces right at first. A step costs 1, and a quarter turn 1000.</source>
        <translation>起初面朝右。前进一步代价为 1，转 90° 代价为 1000。</translation>
    </message>
    <message>
        <source>A few knight&apos;s moves (BOJ 1600)</source>
        <translation>有限的马步（BOJ 1600）</translation>
    </message>
    <message>
        <source>From corner to corner, with k knight&apos;s moves at most. The width comes before the height.</source>
        <translation>从一角走到对角，最多走 k 次马步。输入先给宽，再给高。</translation>
    </message>
    <message>
        <source>One wall to break (BOJ 2206)</source>
        <translation>可破一堵墙（BOJ 2206）</translation>
    </message>
    <message>
        <source>From corner to corner, through one wall at most. The answer counts cells, not moves.</source>
        <translation>从一角走到对角，最多穿过一堵墙。答案数的是格子，不是步数。</translation>
    </message>
    <message>
        <source>The sizes of housing estates (BOJ 2667)</source>
        <translation>各住宅区的大小（BOJ 2667）</translation>
    </message>
    <message>
        <source>Count the groups of houses, and list their sizes from the smallest up.</source>
        <translation>数出连成片的房屋有几片，再从小到大列出各片的大小。</translation>
    </message>
    <message>
        <source>Where two should meet (HDU 2612)</source>
        <translation>两人在哪里会合（HDU 2612）</translation>
    </message>
    <message>
        <source>Two walkers go to the same target. Each move of either takes 11 minutes.</source>
        <translation>两人走到同一个终点。每人每走一步要 11 分钟。</translation>
    </message>
    <message>
        <source>Pushing a box (LeetCode 1263)</source>
        <translation>推箱子（LeetCode 1263）</translation>
    </message>
    <message>
        <source>Push the box onto the target. Only the pushes count.</source>
        <translation>把箱子推到终点上。只计推的次数。</translation>
    </message>
    <message>
        <source>Some walls to break (LeetCode 1293)</source>
        <translation>可破若干堵墙（LeetCode 1293）</translation>
    </message>
    <message>
        <source>From corner to corner, through k walls at most.</source>
        <translation>从一角走到对角，最多穿过 k 堵墙。</translation>
    </message>
    <message>
        <source>The fewest arrows to turn (LeetCode 1368)</source>
        <translation>最少改几个箭头（LeetCode 1368）</translation>
    </message>
    <message>
        <source>From corner to corner. Following an arrow is free, and any other move costs 1.</source>
        <translation>从一角走到对角。顺着箭头走不花代价，其他走法代价为 1。</translation>
    </message>
    <message>
        <source>Counting islands (LeetCode 200)</source>
        <translation>数岛屿（LeetCode 200）</translation>
    </message>
    <message>
        <source>Land that touches along a side is one island. How many are there?</source>
        <translation>有公共边的陆地属于同一座岛。一共有几座？</translation>
    </message>
    <message>
        <source>The fewest obstacles to remove (LeetCode 2290)</source>
        <translation>最少移除几个障碍（LeetCode 2290）</translation>
    </message>
    <message>
        <source>From corner to corner. An obstacle costs 1, and an empty cell nothing.</source>
        <translation>从一角走到对角。障碍的代价为 1，空格没有代价。</translation>
    </message>
    <message>
        <source>A ball that rolls to the wall (LeetCode 505)</source>
        <translation>撞墙才停的球（LeetCode 505）</translation>
    </message>
    <message>
        <source>The ball stops only at a wall, and must stop on the target. Each cell that it crosses counts.</source>
        <translation>球撞到墙才停，而且必须停在终点上。经过的每一格都计入代价。</translation>
    </message>
    <message>
        <source>The distance to the nearest zero (LeetCode 542)</source>
        <translation>到最近的 0 的距离（LeetCode 542）</translation>
    </message>
    <message>
        <source>Every 0 is a start. The answer is the whole table of distances.</source>
        <translation>每个 0 都是起点。答案是整张距离表。</translation>
    </message>
    <message>
        <source>A maze with portals (Luogu P1825)</source>
        <translation>有传送门的迷宫（洛谷 P1825）</translation>
    </message>
    <message>
        <source>Stepping on a letter takes you to its twin at once, whether you like it or not.</source>
        <translation>一踏上字母，就必定立刻传送到另一个相同的字母。</translation>
    </message>
    <message>
        <source>A dungeon of several storeys (POJ 2251)</source>
        <translation>多层地牢（POJ 2251）</translation>
    </message>
    <message>
        <source>A move may also go one storey up or down.</source>
        <translation>每步还可以上一层或下一层。</translation>
    </message>
    <message>
        <source>Counting ponds (POJ 2386)</source>
        <translation>数水塘（POJ 2386）</translation>
    </message>
    <message>
        <source>Water that touches, even at a corner, is one pond. How many are there?</source>
        <translation>相接的水格（对角也算）属于同一个水塘。一共有几个？</translation>
    </message>
    <message>
        <source>Out of a burning maze (UVa 11624)</source>
        <translation>逃出着火的迷宫（UVa 11624）</translation>
    </message>
    <message>
        <source>The fire spreads by a cell a minute. Get off the map before it reaches you.</source>
        <translation>火每分钟蔓延一格。要在火烧到你之前走出地图。</translation>
    </message>
    <message>
        <source>The scan must skip land that has been visited. If it does not, every cell of land counts as an island.</source>
        <translation>扫描必须跳过已访问的陆地。否则，每一格陆地都会被算作一个岛屿。</translation>
    </message>
    <message>
        <source>no cell is visited; the count is 0</source>
        <translation>所有格子都未访问，计数为 0</translation>
    </message>
    <message>
        <source>for each cell of land, in order:</source>
        <translation>按顺序对每格陆地：</translation>
    </message>
    <message>
        <source>add 1 to the count</source>
        <translation>计数加 1</translation>
    </message>
    <message>
        <source>mark it visited</source>
        <translation>标记为已访问</translation>
    </message>
    <message>
        <source>answer the count</source>
        <translation>计数就是答案</translation>
    </message>
</context>
<context>
    <name>ConventionsDialog</name>
    <message>
        <source>Conventions</source>
        <translation>约定</translation>
    </message>
    <message>
        <source>Order of moves</source>
        <translation>移动顺序</translation>
    </message>
    <message>
        <source>&amp;Order of moves:</source>
        <translation>移动顺序(&amp;O)：</translation>
    </message>
    <message>
        <source>Drag an arrow, or move it with Shift+Left and Shift+Right.</source>
        <translation>拖动箭头，或用 Shift+左、Shift+右 移动它。</translation>
    </message>
    <message>
        <source>Count &amp;from:</source>
        <translation>起始编号(&amp;F)：</translation>
    </message>
    <message>
        <source>A c&amp;ell is:</source>
        <translation>格子写作(&amp;E)：</translation>
    </message>
    <message>
        <source>(row, column)</source>
        <translation>(行, 列)</translation>
    </message>
    <message>
        <source>(x, y), with y growing down</source>
        <translation>(x, y)，y 向下增大</translation>
    </message>
    <message>
        <source>(x, y), with y growing up</source>
        <translation>(x, y)，y 向上增大</translation>
    </message>
    <message>
        <source>&amp;Directions:</source>
        <translation>方向名称(&amp;D)：</translation>
    </message>
    <message>
        <source>up, down, left, right</source>
        <translation>上、下、左、右</translation>
    </message>
    <message>
        <source>north, south, west, east</source>
        <translation>北、南、西、东</translation>
    </message>
    <message>
        <source>Test for the &amp;goal:</source>
        <translation>判断终点(&amp;G)：</translation>
    </message>
    <message>
        <source>when a state leaves the queue</source>
        <translation>状态出队时</translation>
    </message>
    <message>
        <source>when a state joins it, if the method allows</source>
        <translation>状态入队时（若方法允许）</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>恢复默认(&amp;R)</translation>
    </message>
    <message>
        <source>They hold for this document, and for new ones.</source>
        <translation>适用于本文档和以后的新文档。</translation>
    </message>
</context>
<context>
    <name>DungeonWording</name>
    <message>
        <source>Dungeon</source>
        <translation>地牢</translation>
    </message>
    <message>
        <source>Walk to a target. A key is taken on entering its cell and kept, and a door opens only for the key of its letter.</source>
        <translation>走到任一终点。走进钥匙所在的格子即可拿到并一直持有；门只能用同一字母的钥匙打开。</translation>
    </message>
    <message>
        <source>Reach a target.</source>
        <translation>到达任一终点。</translation>
    </message>
    <message>
        <source>Collect every key.</source>
        <translation>收集所有钥匙。</translation>
    </message>
    <message>
        <source>Reach the farthest cell.</source>
        <translation>到达最远的格子。</translation>
    </message>
    <message>
        <source>Diagonals count too.</source>
        <translation>也可以斜着走。</translation>
    </message>
    <message>
        <source>Jump like a knight.</source>
        <translation>像马一样跳。</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>代价 %1</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>钥匙 %1</translation>
    </message>
    <message>
        <source>Door %1</source>
        <translation>门 %1</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>门</translation>
    </message>
    <message>
        <source>no keys</source>
        <translation>没有钥匙</translation>
    </message>
    <message>
        <source>This cell was visited before, but with other keys.</source>
        <translation>这个格子以前访问过，但当时持有的钥匙不同。</translation>
    </message>
    <message>
        <source>A state is a cell and the keys held, so a cell is visited again when the keys differ.</source>
        <translation>状态由格子和持有的钥匙组成，所以钥匙不同时会再次访问同一个格子。</translation>
    </message>
    <message>
        <source>Go %1 from %2: door %3 is locked without key %4.</source>
        <translation>从 %2 向%1走：没有钥匙 %4，门 %3 打不开。</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>锁着</translation>
    </message>
    <message>
        <source>Go %1 from %2 to %3, and take key %4.</source>
        <translation>从 %2 向%1走到 %3，拿到钥匙 %4。</translation>
    </message>
    <message>
        <source>Go %1 from %2 to %3, through door %4.</source>
        <translation>从 %2 向%1走到 %3，穿过门 %4。</translation>
    </message>
    <message>
        <source>Visited ignores the keys</source>
        <translation>访问标记忽略钥匙</translation>
    </message>
    <message>
        <source>A cell is marked once, whatever keys are held. So the search cannot walk back from a key the way it came, and doors stay shut.</source>
        <translation>不论持有哪些钥匙，每个格子只标记一次。于是拿到钥匙后无法原路返回，门也就一直打不开。</translation>
    </message>
    <message>
        <source>A plain queue with costs</source>
        <translation>有代价却用普通队列</translation>
    </message>
    <message>
        <source>The costs are added up, but states leave in order of moves. The route with the fewest moves arrives first, however dear it is.</source>
        <translation>代价虽然累加了，状态却按步数顺序出队。步数最少的路线最先到达，不管它的代价多大。</translation>
    </message>
    <message>
        <source>Marking on joining, with costs</source>
        <translation>有代价却在入队时标记</translation>
    </message>
    <message>
        <source>This search pays for a tile as it leaves it, which is fine. But then a cheaper way to a state can turn up while it waits, and the mark refuses it.</source>
        <translation>这个搜索在离开格子时付出代价，这本身没错。但状态等待期间可能出现代价更小的路线，而标记会把它拒之门外。</translation>
    </message>
    <message>
        <source>Only the first start is queued</source>
        <translation>只有第一个起点入队</translation>
    </message>
    <message>
        <source>All the starts are at distance 0, so all must be in the queue before the first leaves it. Otherwise a nearer one is never used.</source>
        <translation>所有起点的距离都是 0，所以必须全部入队之后才能开始出队。否则更近的起点永远用不上。</translation>
    </message>
    <message>
        <source>which keys have been taken</source>
        <translation>拿到了哪些钥匙</translation>
    </message>
    <message>
        <source>A tile with a number costs so much to enter, and any other costs 1.</source>
        <translation>走进标有数字的格子，代价就是该数字；其他格子的代价为 1。</translation>
    </message>
    <message>
        <source>A key is taken on entering its cell and kept, and a door opens only for the key of its letter.</source>
        <translation>走进有钥匙的格子就拿到钥匙并一直带着；门只有同一字母的钥匙才能打开。</translation>
    </message>
    <message>
        <source>Taking a key leads to the board of the keys that are then held. A cell can be on several.</source>
        <translation>拿到钥匙后，就转到与所持钥匙对应的那张表。同一个格子可以出现在多张表上。</translation>
    </message>
    <message>
        <source>Stepping on a key takes it, and a door is a wall without its key.</source>
        <translation>踩到钥匙就拿走它；没有对应的钥匙，门就是一堵墙。</translation>
    </message>
    <message>
        <source>Make It a &amp;Dungeon</source>
        <translation>变为地牢(&amp;D)</translation>
    </message>
    <message>
        <source>with key %1</source>
        <translation>持有钥匙 %1</translation>
    </message>
    <message>
        <source>with keys %1</source>
        <translation>持有钥匙 %1</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>visited with other keys</source>
        <translation>带着别的钥匙访问过</translation>
    </message>
    <message>
        <source>A tile with a number costs so much to enter, and any other costs 1. There may be many starts and targets. A map may choose eight moves or a knight&apos;s, and as its goal all the keys or every cell. Draw &gt; Add a Twist has many more rules.</source>
        <translation>进入带数字的格子要付出相应的代价，其他格子代价为 1。起点和终点可以有多个。地图可以选择八方向或马步，也可以把目标定为集齐钥匙或走遍所有格子。“绘制 &gt; 添加变体”里还有更多规则。</translation>
    </message>
    <message>
        <source>walker</source>
        <translation>行人</translation>
    </message>
    <message>
        <source>This cell was visited before, but in another state.</source>
        <translation>这个格子之前访问过，但状态不同。</translation>
    </message>
    <message>
        <source>visited in another state</source>
        <translation>曾以别的状态访问</translation>
    </message>
    <message>
        <source>facing %1</source>
        <translation>朝%1</translation>
    </message>
    <message>
        <source>Visited ignores the counter</source>
        <translation>visited 不记计数器</translation>
    </message>
    <message>
        <source>A cell is marked once, however much is left. So a walker that has spent it all to get there first shuts out a later one that could still go on.</source>
        <translation>不论还剩多少，每个格子只标记一次。于是，为抢先到达而把它用光的走法，挡住了后到却还能继续的走法。</translation>
    </message>
    <message>
        <source>The walker moves before the fire</source>
        <translation>人先于火移动</translation>
    </message>
    <message>
        <source>In each minute the fire must spread first. Otherwise the walker steps into a cell in the very minute that it catches fire.</source>
        <translation>每一分钟都必须先让火蔓延。否则人会恰好在格子着火的那一分钟走进去。</translation>
    </message>
    <message>
        <source>A region from a visited cell</source>
        <translation>从已访问的格子再数一个区域</translation>
    </message>
    <message>
        <source>The scan asks whether a cell is land, but not whether a flood has been there. So every cell of a region is counted as a region.</source>
        <translation>扫描只问格子是不是陆地，不问它是否已被填充过。于是区域里的每个格子都被算作一个区域。</translation>
    </message>
    <message>
        <source>A slide is marked along its way</source>
        <translation>滑行时沿途标记</translation>
    </message>
    <message>
        <source>Only the cell where a slide stops is a state. If those that it passes are marked too, a later slide may not stop on one, even if that is the target.</source>
        <translation>只有滑行停下的格子才是状态。如果途经的格子也被标记，以后的滑行就不能停在那里，即使那是终点。</translation>
    </message>
</context>
<context>
    <name>EightLook</name>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>终点</translation>
    </message>
</context>
<context>
    <name>EightWording</name>
    <message>
        <source>8-puzzle</source>
        <translation>八数码</translation>
    </message>
    <message>
        <source>Slide the tiles into the target&apos;s order. A move says where the gap goes.</source>
        <translation>滑动数字块，排成目标的顺序。走法指的是空格移动的方向。</translation>
    </message>
    <message>
        <source>Half of all orders cannot be reached. The estimate adds up how many rows and columns each tile is from its place.</source>
        <translation>所有排列中有一半无法到达。估计值是各数字块与自己位置相差的行数和列数之和。</translation>
    </message>
    <message>
        <source>Type the tiles at the left, row by row, with x for the gap.</source>
        <translation>在左侧逐行输入数字，空格写作 x。</translation>
    </message>
    <message>
        <source>A state is the whole board, written row by row.</source>
        <translation>状态是整个棋盘，逐行写出。</translation>
    </message>
    <message>
        <source>Move the gap %1.</source>
        <translation>空格移动：%1。</translation>
    </message>
    <message>
        <source>Move the gap %1: %2 becomes %3.</source>
        <translation>空格移动（%1）：%2 变成 %3。</translation>
    </message>
    <message>
        <source>The gap cannot go %1: the frame is in the way.</source>
        <translation>空格不能这样移动（%1）：被边框挡住了。</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>帧</translation>
    </message>
</context>
<context>
    <name>FigureInput</name>
    <message>
        <source>Name or weight</source>
        <translation>名称或权值</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Move or Join</source>
        <translation>移动或连接</translation>
    </message>
</context>
<context>
    <name>GenerateDialog</name>
    <message>
        <source>Generate Maps</source>
        <translation>生成地图</translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation>行数(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation>列数(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Number of maps:</source>
        <translation>地图数量(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Terrain:</source>
        <translation>地形(&amp;T)：</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>走廊</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Scattered walls</source>
        <translation>零散的墙</translation>
    </message>
    <message>
        <source>&amp;Answer:</source>
        <translation>答案(&amp;A)：</translation>
    </message>
    <message>
        <source>Any route</source>
        <translation>有解即可</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Exactly so many moves</source>
        <translation>恰好为指定步数</translation>
    </message>
    <message>
        <source>As long as can be found</source>
        <translation>尽可能长</translation>
    </message>
    <message>
        <source>One that a mistake gets wrong</source>
        <translation>能让某个常见错误答错</translation>
    </message>
    <message>
        <source>&amp;Moves:</source>
        <translation>步数(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Seconds to search:</source>
        <translation>搜索秒数(&amp;S)：</translation>
    </message>
    <message>
        <source>M&amp;istake:</source>
        <translation>常见错误(&amp;I)：</translation>
    </message>
    <message>
        <source>The size counts the block&apos;s border</source>
        <translation>滚动长方体的地图大小包含边框</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>生成(&amp;G)</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>No maps were made</source>
        <translation>未能生成地图</translation>
    </message>
    <message>
        <source>Perfect maze</source>
        <translation>完美迷宫</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>There is no preview, since each search ends with another map.</source>
        <translation>每次搜索得到的地图都不同，因此没有预览。</translation>
    </message>
    <message>
        <source>The map is too large for a preview.</source>
        <translation>地图太大，无法预览。</translation>
    </message>
</context>
<context>
    <name>GraphSketching</name>
    <message>
        <source>A vertex needs a name of its own, and a weight is a whole number from 0 to 99,999.</source>
        <translation>顶点的名称不能重复，权值是 0 到 99,999 的整数。</translation>
    </message>
</context>
<context>
    <name>GraphWording</name>
    <message>
        <source>Ordinary graph</source>
        <translation>一般的图</translation>
    </message>
    <message>
        <source>Go from vertex to vertex along the edges.</source>
        <translation>沿着边从一个顶点走到另一个顶点。</translation>
    </message>
    <message>
        <source>An arrow goes only one way, and a number on an edge is its cost.</source>
        <translation>箭头只能单向通行，边上的数是它的代价。</translation>
    </message>
    <message>
        <source>With no target, the search visits all that it can reach.</source>
        <translation>没有终点时，搜索会访问所有能到达的顶点。</translation>
    </message>
    <message>
        <source>You can also paste lists of neighbours, a Python dictionary, edges, a matrix or DOT.</source>
        <translation>也可以粘贴邻接表、Python 字典、边表、矩阵或 DOT。</translation>
    </message>
    <message>
        <source>This graph is too large to draw, so one vertex is shown with its neighbours.</source>
        <translation>这张图太大，画不下，所以只显示一个顶点和它的邻接点。</translation>
    </message>
    <message>
        <source>vertices: %1, edges: %2</source>
        <translation>%1 个顶点，%2 条边</translation>
    </message>
    <message>
        <source>Click to add a vertex. Drag one to move it, or onto another to join them. Click a vertex or an edge, and type its name or weight; the right button erases.</source>
        <translation>单击添加顶点。拖动可移动顶点，拖到另一个顶点上则连边。单击顶点或边后可输入名称或权值；右键擦除。</translation>
    </message>
    <message>
        <source>A state is a vertex, and by it stand the moves from the start.</source>
        <translation>状态是一个顶点，旁边的数是从起点走来的步数。</translation>
    </message>
    <message>
        <source>A move follows one edge.</source>
        <translation>每步沿一条边走。</translation>
    </message>
    <message>
        <source>Neighbours are tried in the order of each vertex&apos;s list.</source>
        <translation>按各顶点邻接表的顺序尝试邻接点。</translation>
    </message>
    <message>
        <source>Neighbours are tried in the order of their names.</source>
        <translation>按名称的顺序尝试邻接点。</translation>
    </message>
    <message>
        <source>Neighbours are tried in this order: %1.</source>
        <translation>按以下顺序尝试邻接点：%1。</translation>
    </message>
    <message>
        <source>Follow the edge from %1 to %2.</source>
        <translation>沿着边从 %1 走到 %2。</translation>
    </message>
    <message>
        <source>No edge leads from %1 to %2.</source>
        <translation>没有从 %1 到 %2 的边。</translation>
    </message>
    <message>
        <source>no edge</source>
        <translation>没有边</translation>
    </message>
</context>
<context>
    <name>JugsLook</name>
    <message>
        <source>in the second jug</source>
        <translation>2 号壶的水量</translation>
    </message>
    <message>
        <source>in the first jug</source>
        <translation>1 号壶的水量</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1（共 %2）</translation>
    </message>
    <message>
        <source>The jugs hold</source>
        <translation>两壶的容量</translation>
    </message>
    <message>
        <source>Measure out</source>
        <translation>要量出</translation>
    </message>
</context>
<context>
    <name>JugsWording</name>
    <message>
        <source>Two jugs</source>
        <translation>两个水壶</translation>
    </message>
    <message>
        <source>Fill a jug, empty one, or pour one into the other until it is empty or the other is full.</source>
        <translation>装满一个壶，倒空一个壶，或把一个壶的水倒入另一个，直到倒空或倒满为止。</translation>
    </message>
    <message>
        <source>Get %1 litres into either of two jugs, which hold %2 and %3.</source>
        <translation>两个壶的容量是 %2 升和 %3 升，要让其中一个恰好有 %1 升。</translation>
    </message>
    <message>
        <source>Type the numbers at the left.</source>
        <translation>在左侧输入数字。</translation>
    </message>
    <message>
        <source>A state is the litres in the first jug and in the second.</source>
        <translation>状态是 1 号壶和 2 号壶里各有几升。</translation>
    </message>
    <message>
        <source>fill 1</source>
        <translation>装满 1</translation>
    </message>
    <message>
        <source>fill 2</source>
        <translation>装满 2</translation>
    </message>
    <message>
        <source>empty 1</source>
        <translation>倒空 1</translation>
    </message>
    <message>
        <source>empty 2</source>
        <translation>倒空 2</translation>
    </message>
    <message>
        <source>pour 1 → 2</source>
        <translation>倒 1 → 2</translation>
    </message>
    <message>
        <source>pour 2 → 1</source>
        <translation>倒 2 → 1</translation>
    </message>
    <message>
        <source>%1: %2 becomes %3.</source>
        <translation>%1：%2 变成 %3。</translation>
    </message>
    <message>
        <source>%1: that changes nothing at %2.</source>
        <translation>%1：在 %2 时没有任何变化。</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>没有变化</translation>
    </message>
    <message>
        <source>Fill the first jug</source>
        <translation>装满 1 号壶</translation>
    </message>
    <message>
        <source>Fill the second jug</source>
        <translation>装满 2 号壶</translation>
    </message>
    <message>
        <source>Empty the first jug</source>
        <translation>倒空 1 号壶</translation>
    </message>
    <message>
        <source>Empty the second jug</source>
        <translation>倒空 2 号壶</translation>
    </message>
    <message>
        <source>Pour the first jug into the second</source>
        <translation>把 1 号壶倒入 2 号壶</translation>
    </message>
    <message>
        <source>Pour the second jug into the first</source>
        <translation>把 2 号壶倒入 1 号壶</translation>
    </message>
</context>
<context>
    <name>MarkingForm</name>
    <message>
        <source>With a class list, students who have handed in nothing get a row too.</source>
        <translation>有了班级名单，未交作业的学生也会有一行。</translation>
    </message>
    <message>
        <source>Mark Homework</source>
        <translation>批改作业</translation>
    </message>
    <message>
        <source>Choose the Folder of Hand-ins</source>
        <translation>选择答卷所在的文件夹</translation>
    </message>
    <message>
        <source>Archives (*.zip *.7z *.rar)</source>
        <translation>压缩包 (*.zip *.7z *.rar)</translation>
    </message>
    <message>
        <source>&amp;Hand-ins:</source>
        <translation>答卷(&amp;H)：</translation>
    </message>
    <message>
        <source>A &amp;Folder…</source>
        <translation>文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>A &amp;ZIP…</source>
        <translation>压缩包(&amp;Z)…</translation>
    </message>
    <message>
        <source>Class &amp;List…</source>
        <translation>班级名单(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>批改(&amp;M)</translation>
    </message>
</context>
<context>
    <name>MazeWording</name>
    <message>
        <source>Plain maze</source>
        <translation>普通迷宫</translation>
    </message>
    <message>
        <source>Walk to the target a cell at a time: up, down, left or right, and never into a wall.</source>
        <translation>一次一格走到终点：可以向上、下、左、右走，但不能撞墙。</translation>
    </message>
    <message>
        <source>Walk to the target a cell at a time: north, south, west or east, and never into a wall.</source>
        <translation>一次一格走到终点：可以向北、南、西、东走，但不能撞墙。</translation>
    </message>
</context>
<context>
    <name>NumberLineLook</name>
    <message>
        <source>From and to</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
</context>
<context>
    <name>NumberLineWording</name>
    <message>
        <source>Number line</source>
        <translation>数轴</translation>
    </message>
    <message>
        <source>Get from one number to another by a few sums, such as −1, +1 and ×2, without leaving the line.</source>
        <translation>用 −1、+1、×2 这样的几种运算从一个数到另一个数，不能离开数轴的范围。</translation>
    </message>
    <message>
        <source>Get from %1 to %2 by these moves, without leaving the line: %3.</source>
        <translation>用以下走法从 %1 到 %2，不能超出范围：%3。</translation>
    </message>
    <message>
        <source>Type the numbers and the moves at the left.</source>
        <translation>在左侧输入数字和走法。</translation>
    </message>
    <message>
        <source>A state is a number, and above it stand the moves from the start.</source>
        <translation>状态是一个数，它上方是从起点走来的步数。</translation>
    </message>
    <message>
        <source>A move does one sum, and must stay on the line.</source>
        <translation>每步做一次运算，结果不能超出范围。</translation>
    </message>
    <message>
        <source>Moves are tried in the order in which they are written.</source>
        <translation>按写出的顺序尝试各种走法。</translation>
    </message>
    <message>
        <source>Do %1 to %2.</source>
        <translation>对 %2 做 %1。</translation>
    </message>
    <message>
        <source>%2 %1 gives %3.</source>
        <translation>%2 %1 得 %3。</translation>
    </message>
    <message>
        <source>%2 %1 is no whole number.</source>
        <translation>%2 %1 不是整数。</translation>
    </message>
    <message>
        <source>%2 %1 would leave the line.</source>
        <translation>%2 %1 会超出范围。</translation>
    </message>
    <message>
        <source>not whole</source>
        <translation>不是整数</translation>
    </message>
    <message>
        <source>off the line</source>
        <translation>超出范围</translation>
    </message>
</context>
<context>
    <name>OrdinaryGraphLook</name>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Undirected</source>
        <translation>无向</translation>
    </message>
    <message>
        <source>Directed</source>
        <translation>有向</translation>
    </message>
    <message>
        <source>Beside the search</source>
        <translation>搜索时显示</translation>
    </message>
    <message>
        <source>Adjacency lists</source>
        <translation>邻接表</translation>
    </message>
    <message>
        <source>Adjacency matrix</source>
        <translation>邻接矩阵</translation>
    </message>
    <message>
        <source>None: visit all</source>
        <translation>无：全部访问</translation>
    </message>
    <message>
        <source>Lay Out Afresh</source>
        <translation>重新布局</translation>
    </message>
    <message>
        <source>Sort the Lists</source>
        <translation>邻接表排序</translation>
    </message>
</context>
<context>
    <name>ProblemDialog</name>
    <message>
        <source>A Judge&apos;s Problem</source>
        <translation>评测题目</translation>
    </message>
    <message>
        <source>From a &amp;File…</source>
        <translation>从文件读取(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Show the Search</source>
        <translation>显示搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Input: paste the judge&apos;s sample over ours</source>
        <translation>输入(&amp;I)：把题目的样例粘贴到这里</translation>
    </message>
    <message>
        <source>Expected &amp;output</source>
        <translation>预期输出(&amp;O)</translation>
    </message>
    <message>
        <source>Problems (*.problem);;All files (*)</source>
        <translation>题目 (*.problem);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Gridwave recognises the maps by itself.</source>
        <translation>Gridwave 会自行识别地图。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>The search has too many states.</source>
        <translation>搜索的状态太多。</translation>
    </message>
    <message>
        <source>No problem</source>
        <translation>不指定题目</translation>
    </message>
    <message>
        <source>&amp;New Problem…</source>
        <translation>新建题目(&amp;N)…</translation>
    </message>
</context>
<context>
    <name>ProblemEditor</name>
    <message>
        <source>Describe a Problem</source>
        <translation>描述一道题目</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>This starts as a copy of &quot;%1&quot;. Change the rules until the answer is the judge&apos;s.</source>
        <translation>这是“%1”的副本。请修改规则，直到答案与评测网站的一致。</translation>
    </message>
    <message>
        <source>The new problem</source>
        <translation>新题目</translation>
    </message>
    <message>
        <source>Sample &amp;input</source>
        <translation>样例输入(&amp;I)</translation>
    </message>
    <message>
        <source>As it is read</source>
        <translation>读到的地图</translation>
    </message>
    <message>
        <source>The judge&apos;s &amp;output, if you have it</source>
        <translation>样例输出（如果有）(&amp;O)</translation>
    </message>
    <message>
        <source>The &amp;answer by these rules</source>
        <translation>按这些规则得到的答案(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>The sample is read, and its answer is the judge&apos;s.</source>
        <translation>样例已读入，答案与样例输出一致。</translation>
    </message>
    <message>
        <source>The sample is read. Paste the judge&apos;s output too, and the rules are held against it.</source>
        <translation>样例已读入。再粘贴样例输出，就能用它来核对规则。</translation>
    </message>
    <message>
        <source>Save the Problem</source>
        <translation>保存题目</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>题目</translation>
    </message>
</context>
<context>
    <name>ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>No problem has all these words.</source>
        <translation>没有题目包含所有这些词。</translation>
    </message>
    <message>
        <source>Search by name, number or idea</source>
        <translation>按名称、题号或思路搜索</translation>
    </message>
    <message>
        <source>No problem</source>
        <translation>不指定题目</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自己的题目</translation>
    </message>
</context>
<context>
    <name>QFile</name>
    <message>
        <source>It is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>It was cancelled</source>
        <translation>操作已取消</translation>
    </message>
    <message>
        <source>There is not enough memory</source>
        <translation>内存不足</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>this is not plain text; save the map as a text file</source>
        <translation>这不是纯文本；请把地图保存为文本文件</translation>
    </message>
    <message>
        <source>the file is larger than 256 MiB; split it into smaller files</source>
        <translation>文件超过 256 MiB；请拆成几个较小的文件</translation>
    </message>
    <message>
        <source>this line is over 1 MiB long; put each row of the map on a line of its own</source>
        <translation>这一行超过 1 MiB；请让地图的每一行各占一行</translation>
    </message>
    <message>
        <source>the map is too large; it may have at most 4096 rows and 4096 columns</source>
        <translation>地图太大；最多 4096 行、4096 列</translation>
    </message>
    <message>
        <source>a map needs at least one row and one column; correct the size</source>
        <translation>地图至少要有一行一列；请修正大小</translation>
    </message>
    <message>
        <source>the size says %1 by %2 but the map is %2 by %1; write the number of rows first: &quot;%2 %1&quot;</source>
        <translation>声明的大小是 %1 行 %2 列，地图却是 %2 行 %1 列；请先写行数：“%2 %1”</translation>
    </message>
    <message>
        <source>this row is too short, with %1 of %2 cells; add the missing ones</source>
        <translation>这一行太短，应有 %2 格，只有 %1 格；请补上缺少的格子</translation>
    </message>
    <message>
        <source>this row is too long, with %1 cells for a width of %2; remove the extra ones</source>
        <translation>这一行太长，应有 %2 格，却有 %1 格；请删去多余的格子</translation>
    </message>
    <message>
        <source>the map ends after %1 of its %2 rows; add the missing rows or correct the size on line %3</source>
        <translation>地图应有 %2 行，却在 %1 行后结束；请补上缺少的行，或修正第 %3 行的大小</translation>
    </message>
    <message>
        <source>this is one row more than the %1 that line %2 announces; remove it or correct the size</source>
        <translation>第 %2 行声明了 %1 行，这一行是多出来的；请删去它或修正大小</translation>
    </message>
    <message>
        <source>%1 is not a tile of a %2 map; use one of %3</source>
        <translation>%1 不是 %2 地图的地块；请使用以下之一：%3</translation>
    </message>
    <message>
        <source>this map has no start; mark one cell with %1</source>
        <translation>这张地图没有起点；请用 %1 标出一格</translation>
    </message>
    <message>
        <source>this is a second start; keep only one %1</source>
        <translation>这是第二个起点；请只保留一个 %1</translation>
    </message>
    <message>
        <source>this %1 does not belong to the start; write one %1, or two side by side</source>
        <translation>这个 %1 不属于起点；请只写一个 %1，或相邻的两个</translation>
    </message>
    <message>
        <source>this map has no target; mark one cell with %1</source>
        <translation>这张地图没有终点；请用 %1 标出一格</translation>
    </message>
    <message>
        <source>this is a second target; keep only one %1</source>
        <translation>这是第二个终点；请只保留一个 %1</translation>
    </message>
    <message>
        <source>this line announces %1 maps but the file has %2; add the missing maps or correct the count</source>
        <translation>这一行声明了 %1 张地图，文件里却有 %2 张；请补上缺少的地图或修正数量</translation>
    </message>
    <message>
        <source>this file is in format %1, from a later version of Gridwave; update Gridwave to open it</source>
        <translation>这个文件的格式为 %1，来自更新版本的 Gridwave；请升级 Gridwave 后再打开</translation>
    </message>
    <message>
        <source>there is no puzzle called %1; use one of %2</source>
        <translation>没有名为 %1 的题目；请使用以下之一：%2</translation>
    </message>
    <message>
        <source>expected a line like &quot;%1&quot; here</source>
        <translation>这里应有形如“%1”的一行</translation>
    </message>
    <message>
        <source>note: read this row as part of the map above the blank line; a line with each map&apos;s size would set them apart</source>
        <translation>注意：已把这一行当作空行上方那张地图的一部分；在每张地图前写一行大小即可把它们分开</translation>
    </message>
    <message>
        <source>note: passed over a line that is not part of a map: %1</source>
        <translation>注意：已跳过不属于地图的一行：%1</translation>
    </message>
    <message>
        <source>note: passed over %2 lines that are not part of a map, from %1</source>
        <translation>注意：已跳过不属于地图的 %2 行，第一行是 %1</translation>
    </message>
    <message>
        <source>this map marks no start and no target; place them in the Gridwave window</source>
        <translation>这张地图没有标出起点和终点；请在 Gridwave 窗口中放置</translation>
    </message>
    <message>
        <source>note: read as a %1 map of %2 by %3, with wall %4, floor %5, start %6 and target %7</source>
        <translation>提示：已读作 %2 行 %3 列的 %1 地图，墙为 %4，空地为 %5，起点为 %6，终点为 %7</translation>
    </message>
    <message>
        <source>note: read as a block level from a programming course, with &quot;o&quot; as a firm tile and &quot;.&quot; as a fragile one</source>
        <translation>提示：已读作编程课程中的滚动长方体关卡，“o”是硬地，“.”是易碎地面</translation>
    </message>
    <message>
        <source>note: each thin wall has a cell of its own, so room to room is two moves</source>
        <translation>提示：每道细墙各占一格，所以从一个房间到下一个房间是两步</translation>
    </message>
    <message>
        <source>this system has no encoding called %1; one that it may have is windows-1252</source>
        <translation>本系统没有名为 %1 的编码；可以试试 windows-1252</translation>
    </message>
    <message>
        <source>this line is not in the encoding %1; name another</source>
        <translation>这一行不是 %1 编码；请指定另一种</translation>
    </message>
    <message>
        <source>%1 is not a size; write the numbers of rows and columns, such as &quot;5 7&quot;</source>
        <translation>%1 不是尺寸；请写出行数和列数，例如“5 7”</translation>
    </message>
    <message>
        <source>a size and a row are on one line; start the row on a new line</source>
        <translation>尺寸和地图的一行写在了同一行；请把地图另起一行</translation>
    </message>
    <message>
        <source>this size has a third number, and a map has only rows and columns; keep those two, and one storey</source>
        <translation>这个尺寸有第三个数，而地图只有行和列；请只保留这两个数和一层地图</translation>
    </message>
    <message>
        <source>these numbers are neither the size of the map below, which is %1 by %2, nor its start and target; correct or remove them</source>
        <translation>这些数既不是下面地图的尺寸（%1 行 %2 列），也不是它的起点和终点；请改正或删除</translation>
    </message>
    <message>
        <source>this is a %1 map among %2 maps; put each puzzle in a file of its own</source>
        <translation>%2 地图中夹着一张 %1 地图；请把每种题目放在各自的文件里</translation>
    </message>
    <message>
        <source>a tab in this row may stand for any number of cells; write them as blanks</source>
        <translation>这一行的制表符可能代表任意多格；请改用空格</translation>
    </message>
    <message>
        <source>this does not line up with the posts of the thin walls; correct it</source>
        <translation>这里与细墙的柱子没有对齐；请改正</translation>
    </message>
    <message>
        <source>the list cannot be read here; write a list of rows, such as [[0, 1], [0, 0]]</source>
        <translation>列表在这里无法读取；请写成由各行组成的列表，例如 [[0, 1], [0, 0]]</translation>
    </message>
    <message>
        <source>no cell of this map is %1; its symbols are %2</source>
        <translation>这张地图没有一格是 %1；它的符号是 %2</translation>
    </message>
    <message>
        <source>the start and the target are both at %1; move one</source>
        <translation>起点和终点都在 %1；请移动其中一个</translation>
    </message>
    <message>
        <source>it is not clear whether %1 or %2 is the wall</source>
        <translation>无法确定 %1 和 %2 哪个是墙</translation>
    </message>
    <message>
        <source>it is not clear whether %1 or %2 is the start</source>
        <translation>无法确定 %1 和 %2 哪个是起点</translation>
    </message>
    <message>
        <source>it is not clear what %1 stands for</source>
        <translation>无法确定 %1 代表什么</translation>
    </message>
    <message>
        <source>it is not clear whether the blanks are cells or only gaps, and the answer depends on it</source>
        <translation>无法确定空格是格子还是间隔，而答案与此有关</translation>
    </message>
    <message>
        <source>it is not clear whether this is a %1 map or a plain maze</source>
        <translation>无法确定这是 %1 地图还是普通迷宫</translation>
    </message>
    <message>
        <source>it is not clear which cells these numbers mean: they may count from 0 or from 1, with the row or the column first</source>
        <translation>无法确定这些数指哪两格：可能从 0 或从 1 数起，也可能行在前或列在前</translation>
    </message>
    <message>
        <source>; options that would settle it: %1</source>
        <translation>；可用这些选项来确定：%1</translation>
    </message>
    <message>
        <source>note: this row stops short of the border, and the rest is read as floor</source>
        <translation>提示：这一行没有写到边框，其余部分已读作空地</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice; keep one</source>
        <translation>“%1”出现了两次；请只保留一个</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot take this; it takes: %2</source>
        <translation>“%1”不接受这个值；可用的有：%2</translation>
    </message>
    <message>
        <source>a problem has no line %1; its lines are: %2</source>
        <translation>题目文件没有 %1 这种行；可用的有：%2</translation>
    </message>
    <message>
        <source>the problem needs a line like &quot;%1&quot;</source>
        <translation>题目文件需要类似“%1”的一行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with &quot;%2&quot;; change one of them</source>
        <translation>“%1”与“%2”不能同时使用；请修改其中之一</translation>
    </message>
    <message>
        <source>the sample does not fit the problem&apos;s own form: %1</source>
        <translation>样例不符合题目自己的格式：%1</translation>
    </message>
    <message>
        <source>the problem %1 has these numbers here: %2</source>
        <translation>题目 %1 在此处应有这些数：%2</translation>
    </message>
    <message>
        <source>there is no case of the problem %1 here; one begins like %2</source>
        <translation>这里没有题目 %1 的数据；一组数据的开头形如 %2</translation>
    </message>
    <message>
        <source>%1 is no floor cell of this map of %2 by %3; in this problem, rows and columns count from %4</source>
        <translation>%1 不是这张 %2 行 %3 列地图上的空地；在此题中，行列从 %4 开始计数</translation>
    </message>
    <message>
        <source>only a bridges map has links; remove this line or change the puzzle</source>
        <translation>只有 bridges 地图才有连接；请删除这一行或更改谜题</translation>
    </message>
    <message>
        <source>%1 is no cell of this map of %2 by %3; rows and columns count from 1</source>
        <translation>%1 不是这张 %2 行 %3 列地图上的格子；行和列从 1 开始数</translation>
    </message>
    <message>
        <source>%1 holds %2, and this link must begin at %3; correct or remove it</source>
        <translation>%1 处是 %2，而这条连接必须从 %3 开始；请改正或删除它</translation>
    </message>
    <message>
        <source>%1 holds %2 and not a bridge, which is = or _; correct the link or remove it</source>
        <translation>%1 处是 %2，不是桥（= 或 _）；请改正或删除这条连接</translation>
    </message>
    <message>
        <source>the splitter at %1 needs just two cells, which differ; write one line like &quot;%2&quot;</source>
        <translation>%1 处的分裂器需要恰好两个不同的格子；请写一行类似“%2”的内容</translation>
    </message>
    <message>
        <source>the map has too many links; its switches may name 10,000 cells in all</source>
        <translation>地图的连接太多；所有开关总共最多指定 10,000 个格子</translation>
    </message>
    <message>
        <source>this line belongs above its map&apos;s rows; move it there</source>
        <translation>这一行应该写在地图各行之上；请把它移过去</translation>
    </message>
    <message>
        <source>this is a picture; open it in the Gridwave window, or give it to gridwave export</source>
        <translation>这是图片；请在 Gridwave 窗口中打开，或交给 gridwave export</translation>
    </message>
    <message>
        <source>this is XML, such as an SVG drawing or a map from Tiled, in which no map is recognised; export it as CSV or as a PNG picture</source>
        <translation>这是 XML（例如 SVG 图形或 Tiled 的地图），无法从中识别出地图；请将它导出为 CSV 或 PNG 图片</translation>
    </message>
    <message>
        <source>it is not clear whether this row goes on with the map above or begins another storey, which Gridwave cannot search; for one map, remove the blank line</source>
        <translation>不清楚这一行是接着上面的地图，还是另一层的开始（Gridwave 不能搜索多层地图）；如果是同一张地图，请删去空行</translation>
    </message>
    <message>
        <source>only a dungeon has the setting &quot;%1&quot;; leave it out or change the puzzle</source>
        <translation>只有地牢才有设置“%1”；请去掉它，或更换谜题</translation>
    </message>
    <message>
        <source>no map was recognised here; a map is rows of cells such as &quot;S..#T&quot;, as text, a table, a nested list or a picture</source>
        <translation>这里没有识别出地图；地图由一行行格子组成，如“S..#T”，可以是文本、表格、嵌套列表或图片</translation>
    </message>
    <message>
        <source>this seems to be a Sokoban level, and Gridwave cannot push boxes; it opens mazes, dungeons, the rolling block and the turning stairs</source>
        <translation>这似乎是推箱子的关卡，而 Gridwave 不会推箱子；它能打开迷宫、地牢、滚动方块和旋转楼梯</translation>
    </message>
    <message>
        <source>this seems to be a maze whose pairs of letters are portals, which Gridwave cannot search; it opens mazes of walls and floor, and with keys and doors</source>
        <translation>这似乎是用成对字母表示传送门的迷宫，Gridwave 无法搜索；它能打开由墙和地面组成的迷宫，也可以有钥匙和门</translation>
    </message>
    <message>
        <source>this seems to say which sides of each room are open, which Gridwave cannot read; it opens the maze when drawn, with &quot;+--+&quot; and &quot;|&quot;, with &quot;#&quot; for walls, or as a picture</source>
        <translation>这似乎记录的是每个房间哪几面相通，Gridwave 无法读取；用“+--+”和“|”、用“#”表示墙或画成图片的迷宫都能打开</translation>
    </message>
    <message>
        <source>this line is not UTF-8; name the file&apos;s encoding, such as GBK for Chinese, or save it as UTF-8</source>
        <translation>这一行不是 UTF-8；请指定文件的编码（中文通常是 GBK），或另存为 UTF-8</translation>
    </message>
    <message>
        <source>no map was recognised here; these rows have %1 symbols that mean nothing yet: %2</source>
        <translation>这里没有识别出地图；这些行里有 %1 种含义不明的符号：%2</translation>
    </message>
    <message>
        <source>this seems to be a maze drawn with &quot;_&quot; under its rooms, which Gridwave cannot read; it opens one with lines of &quot;+--+&quot; between them, with &quot;#&quot; for walls, or as a picture</source>
        <translation>这似乎是在房间下方用“_”画墙的迷宫，Gridwave 无法读取；在房间之间画“+--+”、用“#”表示墙或画成图片的迷宫都能打开</translation>
    </message>
    <message>
        <source>%1 cannot lie under %2; a key may lie on a cost, a start or a target on a cost, a key or a door, and a start on a target</source>
        <translation>%1 不能位于 %2 之下；钥匙可以放在代价格上，起点或终点可以放在代价格、钥匙或门上，起点还可以放在终点上</translation>
    </message>
    <message>
        <source>no map was recognised here, only a list of numbers such as coordinates or edges; write a row of cells on each line, such as &quot;S..#T&quot; or &quot;0 1 0 0&quot;, or choose the graph as the puzzle</source>
        <translation>这里没有识别出地图，只有一串坐标或边之类的数字；请每行写一排格子，如“S..#T”或“0 1 0 0”，或者把谜题选为图</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes whole numbers from %2 to %3, as in &quot;%4&quot;</source>
        <translation>“%1”需要 %2 到 %3 的整数，如“%4”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot take this; write it like &quot;%2&quot;</source>
        <translation>“%1”不能这样写；请写成“%2”这样</translation>
    </message>
    <message>
        <source>no vertex is called %1; correct the name, or add the vertex</source>
        <translation>没有名为 %1 的顶点；请改正名称，或添加这个顶点</translation>
    </message>
    <message>
        <source>this edge leads to no vertex; they are numbered from %1 to %2</source>
        <translation>这条边的端点不存在；顶点的编号是 %1 到 %2</translation>
    </message>
    <message>
        <source>%1 edges are announced, but only %2 follow; add the others or correct the number</source>
        <translation>声明了 %1 条边，后面却只有 %2 条；请补上其余的边，或改正边数</translation>
    </message>
    <message>
        <source>this is an edge more than the %1 that are announced; remove it or correct the number</source>
        <translation>这条边超出了声明的 %1 条；请删除它，或改正边数</translation>
    </message>
    <message>
        <source>this is no edge and no list of neighbours; write it like &quot;%1&quot;</source>
        <translation>这既不是边，也不是邻接表；请写成“%1”这样</translation>
    </message>
    <message>
        <source>a weight is a whole number from 0, and all together are at most 1,000,000,000</source>
        <translation>权值是不小于 0 的整数，总和最多为 1,000,000,000</translation>
    </message>
    <message>
        <source>a matrix must be square, but it has %1 rows and this one has %2 entries</source>
        <translation>矩阵必须是方阵，但它有 %1 行，而这一行有 %2 项</translation>
    </message>
    <message>
        <source>these numbers may be a matrix or a list of edges; put the names of the vertices above a matrix, or write each edge like &quot;1 - 2&quot;</source>
        <translation>这些数字可能是矩阵，也可能是边表；请在矩阵上方写出顶点的名称，或把每条边写成“1 - 2”这样</translation>
    </message>
    <message>
        <source>a graph has from 1 to 1,000,000 vertices</source>
        <translation>一张图可以有 1 到 1,000,000 个顶点</translation>
    </message>
    <message>
        <source>Graphviz cannot read this: %1</source>
        <translation>Graphviz 无法读取：%1</translation>
    </message>
    <message>
        <source>read as the numbers of vertices and of edges: %1 and %2</source>
        <translation>已读作顶点数和边数：%1 和 %2</translation>
    </message>
    <message>
        <source>%1 has no list of its own, so no edge leads out of it</source>
        <translation>%1 没有自己的邻接表，所以没有从它出发的边</translation>
    </message>
    <message>
        <source>%1 is no floor cell of this map of %2 by %3; rows and columns count from %4</source>
        <translation>%1 不是这张 %2 行 %3 列地图上的空地；行和列从 %4 数起</translation>
    </message>
    <message>
        <source>it is not clear what these symbols stand for: %1</source>
        <translation>不清楚这些符号代表什么：%1</translation>
    </message>
    <message>
        <source>this is DOT, which the Gridwave window and &quot;gridwave export&quot; read if they were built with Graphviz; save it there as a document, or write each edge like &quot;A -&gt; B&quot;</source>
        <translation>这是 DOT，带有 Graphviz 的 Gridwave 窗口和“gridwave export”可以读取；请在窗口中把它存为文档，或者把每条边写成“A -&gt; B”</translation>
    </message>
    <message>
        <source>this map cannot be searched yet. %1</source>
        <translation>这张地图还不能搜索。%1</translation>
    </message>
    <message>
        <source>the sample has too many states to be answered; use a smaller one</source>
        <translation>样例的状态太多，无法求解；请换一个小些的</translation>
    </message>
    <message>
        <source>by this problem the sample&apos;s answer here is %1; correct the rules, the sample or this output</source>
        <translation>按这道题的描述，样例在此处的答案是 %1；请改正规则、样例或这行输出</translation>
    </message>
    <message>
        <source>&quot;%1&quot; came with a later format; begin the file with &quot;%2&quot;</source>
        <translation>“%1”是较新的格式才有的；请让文件以“%2”开头</translation>
    </message>
    <message>
        <source>this cannot be done. %1</source>
        <translation>这无法做到。%1</translation>
    </message>
</context>
<context>
    <name>SettingDialog</name>
    <message>
        <source>Set Homework</source>
        <translation>布置作业</translation>
    </message>
    <message>
        <source>When and where to hand it in, for example</source>
        <translation>例如：何时交、交到哪里</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Note:</source>
        <translation>说明(&amp;N)：</translation>
    </message>
    <message>
        <source>Add a &amp;Lesson</source>
        <translation>添加课程(&amp;L)</translation>
    </message>
    <message>
        <source>Add an &amp;Exercise</source>
        <translation>添加练习(&amp;E)</translation>
    </message>
    <message>
        <source>Add One of My &amp;Maps</source>
        <translation>添加我的地图(&amp;M)</translation>
    </message>
    <message>
        <source>Drop this homework?</source>
        <translation>放弃这份作业吗？</translation>
    </message>
    <message>
        <source>It has not been saved.</source>
        <translation>它还没有保存。</translation>
    </message>
    <message>
        <source>&amp;Drop It</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Keep Editing</source>
        <translation>继续编辑(&amp;K)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>删除(&amp;R)</translation>
    </message>
    <message>
        <source>A Lesson File…</source>
        <translation>课程文件…</translation>
    </message>
    <message>
        <source>That exercise cannot be set on this map</source>
        <translation>这道练习不能用这张地图</translation>
    </message>
    <message>
        <source>The homework is full</source>
        <translation>作业已满</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>The homework has no task yet</source>
        <translation>作业里还没有题目</translation>
    </message>
    <message>
        <source>Add a lesson, an exercise or a map.</source>
        <translation>请添加课程、练习或地图。</translation>
    </message>
    <message>
        <source>&amp;Variants:</source>
        <translation>套数(&amp;V)：</translation>
    </message>
    <message>
        <source>Each exercise gets that many maps with as much to do, in this document&apos;s conventions, and a student&apos;s number picks one. This is practice and not an exam: their Gridwave can solve any map.</source>
        <translation>每道练习按本文档的约定生成这么多套工作量相同的地图，由学号决定做哪一套。这是练习而不是考试：学生的 Gridwave 能解出任何地图。</translation>
    </message>
    <message>
        <source>This task&apos;s &amp;weight:</source>
        <translation>本题权重(&amp;W)：</translation>
    </message>
</context>
<context>
    <name>SetupPanel</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>StairsWording</name>
    <message>
        <source>Turning stairs</source>
        <translation>诡异的楼梯</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Each move takes a minute, and then every stair turns a quarter. Step, wait, or cross a stair that points your way as you set out. Nobody stops on a stair.</source>
        <translation>每走一步用一分钟，随后所有楼梯转九十度。可以走一格、等待，或跨过出发时正顺着你方向的楼梯。不能停在楼梯上。</translation>
    </message>
    <message>
        <source>Two stairs are side by side, which the judge does not allow.</source>
        <translation>有两座楼梯相邻，评测系统不允许这样。</translation>
    </message>
    <message>
        <source>Stair, upright</source>
        <translation>竖向楼梯</translation>
    </message>
    <message>
        <source>Stair, across</source>
        <translation>横向楼梯</translation>
    </message>
    <message>
        <source>even minute</source>
        <translation>偶数分钟</translation>
    </message>
    <message>
        <source>odd minute</source>
        <translation>奇数分钟</translation>
    </message>
    <message>
        <source>Dark cells are walls. The stairs are drawn as they are at minute 0.</source>
        <translation>深色格子是墙。图中是第 0 分钟时的楼梯。</translation>
    </message>
    <message>
        <source>The stairs are drawn as they are at even minutes.</source>
        <translation>图中是偶数分钟时的楼梯。</translation>
    </message>
    <message>
        <source>The stairs are drawn as they are at odd minutes.</source>
        <translation>图中是奇数分钟时的楼梯。</translation>
    </message>
    <message>
        <source>A cell can be reached twice: once at an even minute, and once at an odd one.</source>
        <translation>一个格子可以到达两次：偶数分钟一次，奇数分钟一次。</translation>
    </message>
    <message>
        <source>Even and odd minutes take turns. A stair that points your way as you set out takes you to the cell beyond it.</source>
        <translation>偶数分钟和奇数分钟交替出现。出发时楼梯若顺着你的方向，就会把你送到它对面的格子。</translation>
    </message>
    <message>
        <source>Wait at %1 until an even minute.</source>
        <translation>在 %1 等到偶数分钟。</translation>
    </message>
    <message>
        <source>Wait at %1 until an odd minute.</source>
        <translation>在 %1 等到奇数分钟。</translation>
    </message>
    <message>
        <source>Go %1 from %2: the stair points the other way at minute %3.</source>
        <translation>从 %2 向%1走：第 %3 分钟时楼梯方向不对。</translation>
    </message>
    <message>
        <source>Go %1 from %2: the stair points the other way as you set out.</source>
        <translation>从 %2 向%1走：出发时楼梯方向不对。</translation>
    </message>
    <message>
        <source>Go %1 from %2: the stair points this way, but there is no floor beyond it.</source>
        <translation>从 %2 向%1走：楼梯方向正好，但对面没有空地。</translation>
    </message>
    <message>
        <source>turned away</source>
        <translation>方向不对</translation>
    </message>
    <message>
        <source>no floor</source>
        <translation>无处落脚</translation>
    </message>
    <message>
        <source>Wait at %1 for a minute, while the stairs turn.</source>
        <translation>在 %1 等一分钟，让楼梯转向。</translation>
    </message>
    <message>
        <source>Go %1 from %2: the stair points this way at minute %4, so one stride crosses it to %3.</source>
        <translation>从 %2 向%1走：第 %4 分钟时楼梯方向正好，一步跨到 %3。</translation>
    </message>
    <message>
        <source>Never waiting</source>
        <translation>从不等待</translation>
    </message>
    <message>
        <source>Standing still for a minute is a move: it lets a stair turn your way. Without it the search goes the long way round, or finds no route.</source>
        <translation>原地等一分钟也是一种移动：它能让楼梯转到你要的方向。少了它，搜索就会绕远路，或者找不到路线。</translation>
    </message>
    <message>
        <source>Marking a stair visited</source>
        <translation>把楼梯标记为已访问</translation>
    </message>
    <message>
        <source>A stair joins one pair of cells now and another a minute later. If the first crossing marks it, the second, which may be the one that matters, is refused.</source>
        <translation>楼梯这一分钟连接一对格子，下一分钟连接另一对。如果第一次跨过时就标记它，第二次就会被拒绝，而那一次可能才是关键。</translation>
    </message>
    <message>
        <source>Reading the stair on arrival</source>
        <translation>按到达时刻判断楼梯方向</translation>
    </message>
    <message>
        <source>What counts is how the stair points at the minute you set out. A minute later it has turned, so this search sees every stair the wrong way round.</source>
        <translation>要看的是出发那一分钟楼梯的方向。一分钟后它已经转了，所以这个搜索把每座楼梯的方向都看反了。</translation>
    </message>
    <message>
        <source>Wait and cross as one move</source>
        <translation>把等待和过楼梯并成一步</translation>
    </message>
    <message>
        <source>A move of two minutes joins the queue ahead of moves of one, so the queue is no longer in order of time. A slower arrival can then get there first.</source>
        <translation>耗时两分钟的移动排到了耗时一分钟的前面，队列就不再按时间有序。较慢的走法可能因此抢先到达。</translation>
    </message>
    <message>
        <source>A cell&apos;s upper half is being there at an even minute, and its lower half at an odd one.</source>
        <translation>格子的上半边表示在偶数分钟到达，下半边表示在奇数分钟到达。</translation>
    </message>
    <message>
        <source>Waiting and crossing takes two minutes, so the first way to a cell need not be the quickest. Marked as it joins, the cell shuts out a later, cheaper arrival.</source>
        <translation>等待再过楼梯要两分钟，所以最先找到的走法未必最快。入队时就标记，之后更快的走法便被挡在外面。</translation>
    </message>
    <message>
        <source>The target may join after a wait, and then join again by a quicker way. Only when it leaves the queue is its time certain.</source>
        <translation>终点可能先经等待入队，再由更快的走法入队。只有它出队时，用时才能确定。</translation>
    </message>
    <message>
        <source>Waiting without a mark</source>
        <translation>等待时不作标记</translation>
    </message>
    <message>
        <source>The walker is queued again, unmarked, for each stair that is turned away. Beside two stairs the copies double, and a long route never ends.</source>
        <translation>每遇到一座方向不对的楼梯，就不加标记地再次入队。旁边有两座楼梯时副本成倍增长，长路线永远算不完。</translation>
    </message>
    <message>
        <source>A heap that marks too early</source>
        <translation>堆：标记得太早</translation>
    </message>
    <message>
        <source>A heap that stops too early</source>
        <translation>堆：停得太早</translation>
    </message>
    <message>
        <source>whether the minute is even or odd</source>
        <translation>现在是偶数分钟还是奇数分钟</translation>
    </message>
    <message>
        <source>%1 at an even minute</source>
        <translation>%1 偶数分钟</translation>
    </message>
    <message>
        <source>%1 at an odd minute</source>
        <translation>%1 奇数分钟</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>At page %1 of %2</source>
        <translation>学到第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>✓ Finished</source>
        <translation>✓ 已学完</translation>
    </message>
    <message>
        <source>%1 pages</source>
        <translation>共 %1 页</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>&amp;Open a Lesson File…</source>
        <translation>打开课程文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Lessons (*.lesson)</source>
        <translation>课程 (*.lesson)</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>地块</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>练习纸</translation>
    </message>
    <message>
        <source>S&amp;tudents:</source>
        <translation>学生人数(&amp;T)：</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>纸张(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>保存为 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>Writing the worksheets…</source>
        <translation>正在生成练习纸…</translation>
    </message>
    <message>
        <source>The worksheets could not be saved</source>
        <translation>无法保存练习纸</translation>
    </message>
    <message>
        <source>move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Add Map</source>
        <translation>添加地图</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>start the animation</comment>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>前进一步(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Go to the &amp;Start</source>
        <translation>跳到开头(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation>跳到结尾(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>减速(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加速(&amp;F)</translation>
    </message>
    <message>
        <source>All in Five Seconds</source>
        <translation>五秒播完</translation>
    </message>
    <message>
        <source>5 s</source>
        <translation>5 秒</translation>
    </message>
    <message>
        <source>Speed ([ and ])</source>
        <translation>速度（[ 和 ]）</translation>
    </message>
    <message>
        <source>Gridwave document</source>
        <translation>Gridwave 文档</translation>
    </message>
    <message>
        <source>Judge text</source>
        <translation>评测文本</translation>
    </message>
    <message>
        <source>MovingAI map</source>
        <translation>MovingAI 地图</translation>
    </message>
    <message>
        <source>S&amp;eed:</source>
        <translation>随机种子(&amp;E)：</translation>
    </message>
    <message>
        <source>The same seed gives the same maps</source>
        <translation>种子相同，生成的地图也相同</translation>
    </message>
    <message>
        <source>&amp;Puzzle:</source>
        <translation>题目(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation>行数(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation>列数(&amp;C)：</translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation>调整地图大小</translation>
    </message>
    <message>
        <source>&amp;Keep the map at:</source>
        <translation>原图位置(&amp;K)：</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>%1 could not be opened</source>
        <translation>无法打开 %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a reason from the system</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3.</source>
        <translation>第 %1 行，第 %2 列：%3。</translation>
    </message>
    <message>
        <source>There is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Your work is still open.</source>
        <translation>你编辑的内容仍在窗口中。</translation>
    </message>
    <message>
        <source>There is not enough memory for pictures of this size.</source>
        <translation>内存不足，无法生成这么大的图片。</translation>
    </message>
    <message>
        <source>The GIF could not be encoded.</source>
        <translation>GIF 编码失败。</translation>
    </message>
    <message>
        <source>An MP4 needs the program ffmpeg, which is not installed. Install it, or export a GIF.</source>
        <translation>导出 MP4 需要 ffmpeg，但它尚未安装。请安装它，或改为导出 GIF。</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg 出错：%1</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to: %2.</source>
        <translation>无法写入文件夹 %1：%2。</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>它是只读的</translation>
    </message>
    <message>
        <source>The file could not be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>The map has not been searched yet.</source>
        <translation>这张地图还没有搜索过。</translation>
    </message>
    <message>
        <source>The map is unfinished: it needs one start and one target. Only the map itself can be shown.</source>
        <translation>地图尚未完成：需要一个起点和一个终点。目前只能显示地图本身。</translation>
    </message>
    <message>
        <source>The map has no route, so there is no solution to show. Its search can be shown instead.</source>
        <translation>这张地图无解，没有题解可以显示。可以改为显示搜索过程。</translation>
    </message>
    <message>
        <source>The first frame, %1, comes after the last, %2.</source>
        <translation>起始帧 %1 在结束帧 %2 之后。</translation>
    </message>
    <message>
        <source>There is no frame %1; the frames run from 0 to %2.</source>
        <translation>没有第 %1 帧；帧的编号是 0 到 %2。</translation>
    </message>
    <message>
        <source>An SVG holds one frame. For several as vectors, use PDF.</source>
        <translation>SVG 只能容纳一帧。需要多帧矢量图，请用 PDF。</translation>
    </message>
    <message>
        <source>%1 steps are thinned to %2 frames.</source>
        <translation>%1 步已精简为 %2 帧。</translation>
    </message>
    <message>
        <source>The motion is thinned away, leaving %1 frames: one a step.</source>
        <translation>已省去过渡动画，剩下 %1 帧，每步一帧。</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>广度优先搜索</translation>
    </message>
    <message>
        <source>Sheet %1 of set %2</source>
        <translation>第 %2 套，第 %1 张</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>The start is marked S, and the target is the ring.</source>
        <translation>S 是起点，圆环是终点。</translation>
    </message>
    <message>
        <source>Number of moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>The moves</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>第 %1 套</translation>
    </message>
    <message>
        <source>Sheet %1 takes %2: %3.</source>
        <translation>第 %1 张需要 %2：%3。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>--size must be like 800x600, with each side from %1 to %2.</source>
        <translation>--size 应形如 800x600，每边在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>--frames must be like 0-10.</source>
        <translation>--frames 应形如 0-10。</translation>
    </message>
    <message>
        <source>--frame must be a number from 0 up.</source>
        <translation>--frame 必须是不小于 0 的整数。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>There is no case %1; the cases run from 1 to %2.</source>
        <translation>没有第 %1 组测试数据；编号是 1 到 %2。</translation>
    </message>
    <message>
        <source>--max-frames changes that.</source>
        <translation>可用 --max-frames 调整。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消，没有写入任何内容。</translation>
    </message>
    <message>
        <source>There is no case %1</source>
        <translation>没有第 %1 组测试数据</translation>
    </message>
    <message>
        <source>The last case is number %1. Showing the first instead.</source>
        <translation>最后一组是第 %1 组。现改为显示第一组。</translation>
    </message>
    <message>
        <source>an untitled document</source>
        <translation>未命名文档</translation>
    </message>
    <message>
        <source>Restore the unsaved work on %1?</source>
        <translation>要恢复“%1”中未保存的内容吗？</translation>
    </message>
    <message>
        <source>Gridwave ended before it was saved. The copy is from %1.</source>
        <translation>Gridwave 在保存之前退出了。副本的时间是 %1。</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>以后再说(&amp;N)</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Using --seed %1.</source>
        <translation>使用 --seed %1。</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in .pdf.</source>
        <translation>输出文件名必须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Page %1 has a fault.</source>
        <translation>第 %1 页有错误。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here. Use one of: %2.</source>
        <translation>这里不能使用“%1”。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes.</source>
        <translation>“%1”必须是带引号的文本。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of texts in quotes.</source>
        <translation>“%1”必须是列表，每项都是带引号的文本。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from 0 up, or &quot;end&quot;.</source>
        <translation>“%1”必须是不小于 0 的整数，或 &quot;end&quot;。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object in braces.</source>
        <translation>“%1”必须是用花括号括起的对象。</translation>
    </message>
    <message>
        <source>It has no pages.</source>
        <translation>其中没有任何页面。</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. Save it as UTF-8.</source>
        <translation>它不是 UTF-8 文本。请以 UTF-8 编码保存。</translation>
    </message>
    <message>
        <source>It is from a later version of Gridwave. Update Gridwave to open it.</source>
        <translation>它来自更新版本的 Gridwave。请升级 Gridwave 后再打开。</translation>
    </message>
    <message>
        <source>It is larger than 256 MiB.</source>
        <translation>它超过了 256 MiB。</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已扩展</translation>
    </message>
    <message>
        <source>in the queue</source>
        <translation>在队列中</translation>
    </message>
    <message>
        <source>being expanded</source>
        <translation>正在扩展</translation>
    </message>
    <message>
        <source>number = moves from start</source>
        <translation>数字 = 距起点的步数</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>已取出</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Add the Failing Map</source>
        <translation>添加出错的地图</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>See it go wrong</source>
        <translation>看看怎么出错</translation>
    </message>
    <message>
        <source>Leave the Lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation>课程(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Exercises…</source>
        <translation>练习(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Stop Presenting</source>
        <translation>结束演示</translation>
    </message>
    <message>
        <source>&amp;Hide the Answer</source>
        <translation>隐藏答案(&amp;H)</translation>
    </message>
    <message>
        <source>The worksheets are ready to print</source>
        <translation>练习纸已生成，可以打印了</translation>
    </message>
    <message>
        <source>&amp;Open Them</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>No program here opens PDF files</source>
        <translation>本机没有能打开 PDF 文件的程序</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>练习纸(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>课堂(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Check a Program…</source>
        <translation>检查程序(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>画笔(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>直线(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>矩形(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>填充(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>橡皮(&amp;E)</translation>
    </message>
    <message>
        <source>P&amp;ick a Tile</source>
        <translation>吸取地块(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Select and Move</source>
        <translation>选择并移动(&amp;S)</translation>
    </message>
    <message>
        <source>Resi&amp;ze…</source>
        <translation>调整大小(&amp;Z)…</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection or Content</source>
        <translation>裁剪到选区或内容(&amp;C)</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Rotate Ri&amp;ght</source>
        <translation>向右旋转(&amp;G)</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>左右翻转(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror Top to Bottom</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>Cle&amp;ar</source>
        <translation>清空(&amp;A)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>绘制(&amp;D)</translation>
    </message>
    <message>
        <source>Show the Shortest R&amp;oute</source>
        <translation>显示最短路线(&amp;O)</translation>
    </message>
    <message>
        <source>Dim &amp;Unreachable Cells</source>
        <translation>淡化不可达的格子(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>Copied the map as judge text</source>
        <translation>已将地图复制为评测文本</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy P&amp;icture</source>
        <translation>复制图片(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>擦除(&amp;E)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Add &amp;Map…</source>
        <translation>添加地图(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate Map</source>
        <translation>创建地图副本(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;name Map</source>
        <translation>重命名地图(&amp;N)</translation>
    </message>
    <message>
        <source>De&amp;lete Map</source>
        <translation>删除地图(&amp;L)</translation>
    </message>
    <message>
        <source>Move Map Up</source>
        <translation>上移地图</translation>
    </message>
    <message>
        <source>Move Map Down</source>
        <translation>下移地图</translation>
    </message>
    <message>
        <source>Pre&amp;vious Map</source>
        <translation>上一张地图(&amp;V)</translation>
    </message>
    <message>
        <source>Next Map</source>
        <translation>下一张地图</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation>已复制图片</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>暂无文件</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>E&amp;xamples…</source>
        <translation>示例(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>生成(&amp;G)…</translation>
    </message>
    <message>
        <source>Generate Maps</source>
        <translation>生成地图</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export as &amp;Judge Text…</source>
        <translation>导出为评测文本(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Rules of This Puzzle</source>
        <translation>本题规则(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Gridwave</source>
        <translation>关于 Gridwave(&amp;A)</translation>
    </message>
    <message>
        <source>Draw grid maps, watch their solutions, and teach breadth-first search.
Free software under the MIT licence.</source>
        <translation>绘制网格地图，观看题解，讲授广度优先搜索。
本程序是采用 MIT 许可证的自由软件。</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>上(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>下(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>左(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>右(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Wait</source>
        <translation>等待(&amp;W)</translation>
    </message>
    <message>
        <source>Und&amp;o</source>
        <translation>撤销(&amp;O)</translation>
    </message>
    <message>
        <source>Re&amp;start</source>
        <translation>重新开始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Go to the Step That Finds the &amp;Target</source>
        <translation>跳到找到终点的那一步(&amp;T)</translation>
    </message>
    <message>
        <source>One Tried &amp;Move</source>
        <translation>尝试一次移动(&amp;M)</translation>
    </message>
    <message>
        <source>One &amp;State</source>
        <translation>一个状态(&amp;S)</translation>
    </message>
    <message>
        <source>One &amp;Layer</source>
        <translation>一层(&amp;L)</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>One M&amp;ove of the Solution</source>
        <translation>题解中的一步(&amp;O)</translation>
    </message>
    <message>
        <source>One &amp;Frame of a Move</source>
        <translation>移动中的一帧(&amp;F)</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Copy a Whole Program for This Puzzle</source>
        <translation>复制本题的完整程序</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copied a %1 program that reads the judge&apos;s text and prints the answers</source>
        <translation>已复制一份 %1 程序，它读入评测文本并输出答案</translation>
    </message>
    <message>
        <source>St&amp;op a Long Search</source>
        <translation>停止耗时的搜索(&amp;O)</translation>
    </message>
    <message>
        <source>Search &amp;Again</source>
        <translation>重新搜索(&amp;A)</translation>
    </message>
    <message>
        <source>L&amp;ist the States of the Current Cell</source>
        <translation>列出当前格子的状态(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>Step Si&amp;ze</source>
        <translation>步进单位(&amp;Z)</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>速度(&amp;D)</translation>
    </message>
    <message>
        <source>Flood the &amp;Whole Map</source>
        <translation>搜遍整张地图(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>代码(&amp;C)</translation>
    </message>
    <message>
        <source>S&amp;olution</source>
        <translation>题解(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Flat</source>
        <translation>平面(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;3D</source>
        <translation>3D(&amp;3)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>Fit the &amp;Whole Map</source>
        <translation>显示整张地图(&amp;W)</translation>
    </message>
    <message>
        <source>Pan Up</source>
        <translation>向上平移</translation>
    </message>
    <message>
        <source>Pan Down</source>
        <translation>向下平移</translation>
    </message>
    <message>
        <source>Pan Left</source>
        <translation>向左平移</translation>
    </message>
    <message>
        <source>Pan Right</source>
        <translation>向右平移</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>向左转</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>向右转</translation>
    </message>
    <message>
        <source>Look from Higher</source>
        <translation>抬高视角</translation>
    </message>
    <message>
        <source>Look from Lower</source>
        <translation>降低视角</translation>
    </message>
    <message>
        <source>&amp;Follow on a Large Map</source>
        <translation>在大地图上跟随(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>M&amp;aps</source>
        <translation>地图(&amp;A)</translation>
    </message>
    <message>
        <source>Title and &amp;Notes</source>
        <translation>标题和备注(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Visited Array</source>
        <translation>访问数组(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>图例(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>队列(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>走法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation>示意图(&amp;D)</translation>
    </message>
    <message>
        <source>The System&apos;s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>面板(&amp;N)</translation>
    </message>
    <message>
        <source>Dark &amp;Theme</source>
        <translation>深色主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>动画效果(&amp;M)</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Input:</source>
        <translation>输入：</translation>
    </message>
    <message>
        <source>The input is too long to show. Its first map is %1.</source>
        <translation>输入太长，无法显示。其中第一张地图的大小是 %1。</translation>
    </message>
    <message>
        <source>wrong: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>正确：%1</translation>
    </message>
    <message>
        <source>Nothing found: every answer was right.</source>
        <translation>没有发现问题：所有答案都正确。</translation>
    </message>
    <message>
        <source>The program ended with status %1 instead of 0.</source>
        <translation>程序的退出码是 %1，而不是 0。</translation>
    </message>
    <message>
        <source>The program crashed: %1.</source>
        <translation>程序崩溃了：%1。</translation>
    </message>
    <message>
        <source>The program hangs or is far too slow: it was stopped after %1 seconds.</source>
        <translation>程序卡住了，或者实在太慢：已在 %1 秒后终止。</translation>
    </message>
    <message>
        <source>The program&apos;s output does not end: it was stopped after %1 MiB.</source>
        <translation>程序不停地输出：已在输出 %1 MiB 后终止。</translation>
    </message>
    <message>
        <source>The program&apos;s memory runs away: it was stopped at %1 MiB.</source>
        <translation>程序占用的内存失控：已在达到 %1 MiB 时终止。</translation>
    </message>
    <message>
        <source>The program gave a wrong answer.</source>
        <translation>程序给出了错误的答案。</translation>
    </message>
    <message>
        <source>It was tried on %1 maps of up to %2, in %3 runs. That is evidence, not proof, and a judge&apos;s limits on time and memory are tighter.</source>
        <translation>共运行 %3 次，测试了 %1 张地图，最大为 %2。这只是证据，不是证明，而且评测系统的时间和内存限制更严。</translation>
    </message>
    <message>
        <source>Right answer:     %1</source>
        <translation>正确答案：%1</translation>
    </message>
    <message>
        <source>Program&apos;s answer: %1</source>
        <translation>程序答案：%1</translation>
    </message>
    <message>
        <source>Its last messages:</source>
        <translation>它最后输出的消息：</translation>
    </message>
    <message>
        <source>Its answers were right. This puzzle&apos;s input simply ends after the last case, with no line &quot;0 0&quot;.</source>
        <translation>它的答案是对的。本题的输入在最后一组测试数据后直接结束，没有“0 0”这一行。</translation>
    </message>
    <message>
        <source>It takes more than one case to fail. Read cases until the input ends, and clear the queue, the visited array and the map for each.</source>
        <translation>要有多组测试数据才会出错。请一直读到输入结束，并在处理每组数据前清空队列、访问数组和地图。</translation>
    </message>
    <message>
        <source>The right answer is %1, and the program printed %2.</source>
        <translation>正确答案是 %1，程序输出的是 %2。</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>检查已取消。</translation>
    </message>
    <message>
        <source>%1 could not be run: %2.</source>
        <translation>无法运行 %1：%2。</translation>
    </message>
    <message>
        <source>No shell is used, so the program and each argument must be given apart.</source>
        <translation>运行时不经过 shell，所以程序和各个参数必须分开给出。</translation>
    </message>
    <message>
        <source>With %1 changed, the shortest route takes %2.</source>
        <translation>修改 %1 之后，最短路线需要 %2。</translation>
    </message>
    <message>
        <source>That is the whole layer: %1.</source>
        <translation>这一层找全了，共 %1。</translation>
    </message>
    <message>
        <source>%1 has been reached already, and no state joins the queue twice.</source>
        <translation>%1 已经到达过了，任何状态都不会入队两次。</translation>
    </message>
    <message>
        <source>Not yet. From %1 the move &quot;%2&quot; is tried before that one, and it also leads to a new state.</source>
        <translation>还没轮到它。从%1出发，会先尝试“%2”，而这一步也通向新状态。</translation>
    </message>
    <message>
        <source>Not yet. States take their turns in the queue&apos;s order, and %1 still has a new state to add.</source>
        <translation>还没轮到它。状态按队列顺序依次扩展，而 %1 还有新状态没入队。</translation>
    </message>
    <message>
        <source>No single move leads to %1 from a state whose turn it could be.</source>
        <translation>从现在可能轮到的状态出发，一步到不了 %1。</translation>
    </message>
    <message>
        <source>There is more. Try every move from %1.</source>
        <translation>还有遗漏。试试从%1出发的每一种移动。</translation>
    </message>
    <message>
        <source>Not there.</source>
        <translation>不是那里。</translation>
    </message>
    <message>
        <source>The rules allow this move.</source>
        <translation>规则允许这一步。</translation>
    </message>
    <message>
        <source>That is allowed, but it is a detour: after it the target is %1 away, and after the best move only %2.</source>
        <translation>可以这样走，但绕远了：走完这步离终点还有 %1，而最优走法只剩 %2。</translation>
    </message>
    <message>
        <source>That is allowed, but after it the target cannot be reached.</source>
        <translation>可以这样走，但走完就到不了终点了。</translation>
    </message>
    <message>
        <source>With that change the shortest route takes %1, as drawn. Try another tile.</source>
        <translation>这样修改后，最短路线需要 %1，如图所示。换一个地块试试。</translation>
    </message>
    <message>
        <source>With that change there is no route at all. Try another tile.</source>
        <translation>这样修改后就无解了。换一个地块试试。</translation>
    </message>
    <message>
        <source>That tile cannot go there, or is there already. The map is as it was at first.</source>
        <translation>这种地块不能放在那里，或者那里本来就是它。地图保持原样。</translation>
    </message>
    <message>
        <source>Be the queue</source>
        <translation>你来当队列</translation>
    </message>
    <message>
        <source>Predict the next layer</source>
        <translation>预测下一层</translation>
    </message>
    <message>
        <source>Where does it land?</source>
        <translation>会落在哪里？</translation>
    </message>
    <message>
        <source>Find a shortest route</source>
        <translation>找一条最短路线</translation>
    </message>
    <message>
        <source>Change the answer</source>
        <translation>改变答案</translation>
    </message>
    <message>
        <source>Finished, with a score of %1 out of 100.</source>
        <translation>完成！得分 %1，满分 100。</translation>
    </message>
    <message>
        <source>Click the state that joins the queue next.</source>
        <translation>点击下一个入队的状态。</translation>
    </message>
    <message>
        <source>The queue holds layer %1. Click every state of layer %2, in any order, and then press &quot;That is all&quot;.</source>
        <translation>队列里是第 %1 层。点击第 %2 层的所有状态，顺序不限，然后按“就这些”。</translation>
    </message>
    <message>
        <source>You are at %1, and the move is &quot;%2&quot;. Click the state that it leads to, or press &quot;It is refused&quot;.</source>
        <translation>你在 %1，这一步是“%2”。点击它到达的状态，或按“不能走”。</translation>
    </message>
    <message>
        <source>You are at %1. Reach the target in %2 more, with the arrow keys or by clicking.</source>
        <translation>你在 %1。请用方向键或鼠标，再走 %2到达终点。</translation>
    </message>
    <message>
        <source>Change one tile so that the shortest route takes exactly %1. Choose a tile, and click a cell.</source>
        <translation>修改一个地块，使最短路线恰好为 %1。先选地块，再点击格子。</translation>
    </message>
    <message>
        <source>That matches a common mistake: %1.</source>
        <translation>这正是一种常见错误：%1。</translation>
    </message>
    <message>
        <source>A model answer: put &quot;%1&quot; on %2.</source>
        <translation>参考答案：在 %2 放上“%1”。</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>不能走</translation>
    </message>
    <message>
        <source>A model answer: %1.</source>
        <translation>参考答案：%1。</translation>
    </message>
    <message>
        <source>Moves are tried in this order: %1.</source>
        <translation>尝试移动的顺序是：%1。</translation>
    </message>
    <message>
        <source>A stack for the queue</source>
        <translation>把队列写成栈</translation>
    </message>
    <message>
        <source>The newest state leaves first, which is depth-first search. It runs down one path, so its first arrival at the target need not be the shortest.</source>
        <translation>最新的状态最先取出，这就成了深度优先搜索。它沿一条路走到底，所以首次到达终点的路线未必最短。</translation>
    </message>
    <message>
        <source>Marking too late</source>
        <translation>标记太晚</translation>
    </message>
    <message>
        <source>A state is marked when it leaves the queue, so while it waits, other states queue it again. The answer is right, but the queue swells with copies. Unless they are thrown away, it explodes.</source>
        <translation>状态出队时才标记，于是它排队期间，别的状态又会让它入队。答案是对的，但队列里塞满了重复状态。如果不丢弃它们，队列就会暴涨。</translation>
    </message>
    <message>
        <source>Every legal move is queued, even straight back, so the queue multiplies with each layer and never empties. We stop it after %1 steps.</source>
        <translation>每个合法的移动都入队，连走回头路也不例外，于是队列逐层成倍增长，永远不会空。我们在 %1 步后让它停下。</translation>
    </message>
    <message>
        <source>This search never tries that.</source>
        <translation>这个搜索从不尝试这一步。</translation>
    </message>
    <message>
        <source>It is refused: %1.</source>
        <translation>不能走：%1。</translation>
    </message>
    <message>
        <source>That is queued at depth %1.</source>
        <translation>它以深度 %1 入队。</translation>
    </message>
    <message>
        <source>Stopped after %1 steps</source>
        <translation>%1 步后停止</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Take %1, at depth %2.</source>
        <translation>取出 %1，深度为 %2。</translation>
    </message>
    <message>
        <source>Take %1: it counts as the goal, so the answer is %2.</source>
        <translation>取出 %1：它被当作终点，所以答案是 %2。</translation>
    </message>
    <message>
        <source>The queue is empty, so the answer is that there is no route.</source>
        <translation>队列空了，所以答案是无解。</translation>
    </message>
    <message>
        <source>Stopped with no answer, and %1 still in the queue.</source>
        <translation>已停止，没有得出答案，队列里还有 %1。</translation>
    </message>
    <message>
        <source>Take %1: a copy of a state that is done, so it is thrown away.</source>
        <translation>取出 %1：它与已扩展的状态重复，直接丢弃。</translation>
    </message>
    <message>
        <source>Here the longest queue is %1, not %2.</source>
        <translation>这里队列最长达到 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>This map exposes the mistake.</source>
        <translation>这张地图能暴露这个错误。</translation>
    </message>
    <message>
        <source>The searches differ, but this map lets the mistake get away with it.</source>
        <translation>两个搜索的过程不同，但这张地图让错误蒙混过关了。</translation>
    </message>
    <message>
        <source>On this map the two searches do exactly the same.</source>
        <translation>在这张地图上，两个搜索的过程完全相同。</translation>
    </message>
    <message>
        <source>Not queued.</source>
        <translation>不入队。</translation>
    </message>
    <message>
        <source>That was already reached in %1. Not queued.</source>
        <translation>那里已经用 %1到达过，不入队。</translation>
    </message>
    <message>
        <source>That is where the search started. Not queued.</source>
        <translation>那里是搜索的起点，不入队。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Layer %1 is done and led to nothing new, so the queue is empty.</source>
        <translation>第 %1 层扩展完毕，没有发现新状态，所以队列空了。</translation>
    </message>
    <message>
        <source>Layer %1 is done. The queue now holds exactly the next layer: %2, %3 from the start.</source>
        <translation>第 %1 层扩展完毕。现在队列里恰好是下一层：共 %2，距起点 %3。</translation>
    </message>
    <message>
        <source>There is no route: no move is possible from the start.</source>
        <translation>无解：从起点一步也走不了。</translation>
    </message>
    <message>
        <source>There is no route: the search reached %1, up to %2 from the start, and none is the goal.</source>
        <translation>无解：搜索到达了 %1，最远距起点 %2，但都不是终点。</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>未尝试</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新状态</translation>
    </message>
    <message>
        <source>That is the target.</source>
        <translation>到达终点了。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Dark cells are walls.</source>
        <translation>深色格子是墙。</translation>
    </message>
    <message>
        <source>A state is a cell, and its number is the moves from the start.</source>
        <translation>一个格子就是一个状态，上面的数字是距起点的步数。</translation>
    </message>
    <message>
        <source>A move goes one cell, unless a wall or the edge is in the way.</source>
        <translation>每步走一格，除非被墙或地图边界挡住。</translation>
    </message>
    <message>
        <source>Wait at %1.</source>
        <translation>在 %1 等待。</translation>
    </message>
    <message>
        <source>Go %1 from %2.</source>
        <translation>从 %2 向%1走。</translation>
    </message>
    <message>
        <source>Go %1 from %2 to %3.</source>
        <translation>从 %2 向%1走到 %3。</translation>
    </message>
    <message>
        <source>Go %1 from %2: the wall at %3 is in the way.</source>
        <translation>从 %2 向%1走：被 %3 处的墙挡住了。</translation>
    </message>
    <message>
        <source>Go %1 from %2: that would leave the map.</source>
        <translation>从 %2 向%1走：会走出地图。</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>撞墙</translation>
    </message>
    <message>
        <source>off the map</source>
        <translation>出界</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a cell and a plane</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two whole sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>1 move</source>
        <translation>1 步</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 步</translation>
    </message>
    <message>
        <source>1 state</source>
        <translation>1 个状态</translation>
    </message>
    <message>
        <source>%1 states</source>
        <translation>%1 个状态</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>The tiles, and their characters in a file</source>
        <translation>各种格子，以及它们在文件中的字符</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Minute %1</source>
        <translation>第 %1 分钟</translation>
    </message>
    <message>
        <source>even</source>
        <translation>偶数</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>奇数</translation>
    </message>
    <message>
        <source>stairs as drawn</source>
        <translation>楼梯如图</translation>
    </message>
    <message>
        <source>stairs turned</source>
        <translation>楼梯已转向</translation>
    </message>
    <message>
        <source>stairs at minute %1</source>
        <translation>第 %1 分钟的楼梯</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>E&amp;dit a Lesson…</source>
        <translation>编辑课程(&amp;D)…</translation>
    </message>
    <message>
        <source>Close the cell&apos;s list</source>
        <translation>关闭格子的状态列表</translation>
    </message>
    <message>
        <source>List the next cell: %1</source>
        <translation>列出相邻格子：%1</translation>
    </message>
    <message>
        <source>The program ended before it gave any answer.</source>
        <translation>程序还没给出任何答案就结束了。</translation>
    </message>
    <message>
        <source>0/1 matrix</source>
        <translation>0/1 矩阵</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Nested list</source>
        <translation>嵌套列表</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>要替换 %1 吗？</translation>
    </message>
    <message>
        <source>A file of this name exists already.</source>
        <translation>已经有同名的文件。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>The picture has more than %1 million pixels</source>
        <translation>图片超过了 %1 百万像素</translation>
    </message>
    <message>
        <source>The picture is damaged</source>
        <translation>图片已损坏</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Counting from 0, the start is %1 and the target is %2.</source>
        <translation>从 0 数起，起点是 %1，终点是 %2。</translation>
    </message>
    <message>
        <source>Copied the map as CSV</source>
        <translation>已把地图复制为 CSV</translation>
    </message>
    <message>
        <source>Copied the map, with 1 for a blocked cell.</source>
        <translation>已复制地图，1 表示不能走的格子。</translation>
    </message>
    <message>
        <source>&amp;Judge Text</source>
        <translation>评测文本(&amp;J)</translation>
    </message>
    <message>
        <source>0/1 &amp;Matrix</source>
        <translation>0/1 矩阵(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;CSV Table</source>
        <translation>CSV 表格(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Nested List</source>
        <translation>嵌套列表(&amp;N)</translation>
    </message>
    <message>
        <source>The clipboard holds no text or picture</source>
        <translation>剪贴板里没有文本或图片</translation>
    </message>
    <message>
        <source>Copy Map A&amp;s</source>
        <translation>把地图复制为(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>There is not enough memory for that. Your work is still open.</source>
        <translation>内存不足，无法完成。你的工作仍然开着。</translation>
    </message>
    <message>
        <source>%1 has changed on disk</source>
        <translation>磁盘上的 %1 已被改动</translation>
    </message>
    <message>
        <source>It is no longer what this window opened or saved. Overwriting it will lose the other changes.</source>
        <translation>它已不是本窗口打开或保存时的内容。覆盖会丢失别处所做的修改。</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的修改吗？</translation>
    </message>
    <message>
        <source>If you don&apos;t, they will be lost.</source>
        <translation>如果不保存，修改将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>It would be larger than 256 MiB, and could not be opened again.</source>
        <translation>文件会超过 256 MiB，以后将无法打开。</translation>
    </message>
    <message>
        <source>That would replace the file of maps. Choose another name.</source>
        <translation>这会替换地图文件本身。请换一个名字。</translation>
    </message>
    <message>
        <source>The file could not be opened</source>
        <translation>无法打开文件</translation>
    </message>
    <message>
        <source>an untitled lesson</source>
        <translation>一份未命名的课程</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>The name %1 is not UTF-8. Rename the file, or choose another name.</source>
        <translation>名字 %1 不是 UTF-8。请给文件改名，或换一个名字。</translation>
    </message>
    <message>
        <source>%1 is here a second time; keep only one</source>
        <translation>%1 在这里第二次出现；请只保留一个</translation>
    </message>
    <message>
        <source>nothing follows this comma; remove it</source>
        <translation>这个逗号后面没有内容；请删除它</translation>
    </message>
    <message>
        <source>text must stand in straight double quotes</source>
        <translation>文字必须放在英文直双引号中</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>这不是有效的 JSON（%1）</translation>
    </message>
    <message>
        <source>number = cost from start</source>
        <translation>数字 = 从起点算起的代价</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>代价 %1</translation>
    </message>
    <message>
        <source>The answer is hidden. Press V to reveal it.</source>
        <translation>答案已隐藏。按 V 揭晓。</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>示意图</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>搜索进度</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Answer hidden</source>
        <translation>答案已隐藏</translation>
    </message>
    <message>
        <source>Least cost: %1</source>
        <translation>最小代价：%1</translation>
    </message>
    <message>
        <source>Shortest: %1</source>
        <translation>最短：%1</translation>
    </message>
    <message>
        <source>The target is %1 away.</source>
        <translation>离终点还有 %1。</translation>
    </message>
    <message>
        <source>Here is a hint.</source>
        <translation>给你一个提示。</translation>
    </message>
    <message>
        <source>The target cannot be reached from here.</source>
        <translation>从这里到不了终点。</translation>
    </message>
    <message>
        <source>Use the arrow keys, or click.</source>
        <translation>用方向键或鼠标移动。</translation>
    </message>
    <message>
        <source>Back at %1.</source>
        <translation>回到了 %1。</translation>
    </message>
    <message>
        <source>The move is taken back.</source>
        <translation>已撤销这一步。</translation>
    </message>
    <message>
        <source>There is not enough memory to step through this map. You can still edit and save it.</source>
        <translation>内存不足，无法逐步演示这张地图。你仍然可以编辑和保存它。</translation>
    </message>
    <message>
        <source>The search was stopped. Press F5 to run it again.</source>
        <translation>搜索已停止。按 F5 重新搜索。</translation>
    </message>
    <message>
        <source>Finish it in Draw mode.</source>
        <translation>请在绘制模式下把它画完。</translation>
    </message>
    <message>
        <source>That was already reached at cost %1. Not queued.</source>
        <translation>那里已经以代价 %1 到达过，不入队。</translation>
    </message>
    <message>
        <source>Every state of cost %1 is done.</source>
        <translation>代价为 %1 的状态都已处理完。</translation>
    </message>
    <message>
        <source>There is no route: the search reached %1, and none is the goal.</source>
        <translation>没有路线：搜索到达了 %1，没有一个是终点。</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>欢迎(&amp;W)</translation>
    </message>
    <message>
        <source>No visited array</source>
        <translation>没有访问数组</translation>
    </message>
    <message>
        <source>That counts as visited, and is not queued.</source>
        <translation>它被当作已访问，不入队。</translation>
    </message>
    <message>
        <source>visited</source>
        <translation>已访问</translation>
    </message>
    <message>
        <source>A column is one distance from the start.</source>
        <translation>同一列的状态到起点的距离相同。</translation>
    </message>
    <message>
        <source>A band is all the states at one distance from the start.</source>
        <translation>一条色带是到起点距离相同的全部状态。</translation>
    </message>
    <message>
        <source>not reached yet</source>
        <translation>尚未到达</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>已走过</translation>
    </message>
    <message>
        <source>here now</source>
        <translation>当前位置</translation>
    </message>
    <message>
        <source>still to come</source>
        <translation>尚未走到</translation>
    </message>
    <message>
        <source>off the route</source>
        <translation>不在路线上</translation>
    </message>
    <message>
        <source>the move that found it</source>
        <translation>发现它的那一步</translation>
    </message>
    <message>
        <source>any other move</source>
        <translation>其他走法</translation>
    </message>
    <message>
        <source>F&amp;loors</source>
        <translation>分层(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>状态图(&amp;G)</translation>
    </message>
    <message>
        <source>This view needs a search or a solution, so the map is drawn flat.</source>
        <translation>这个视图需要搜索或解法，所以地图按平面绘制。</translation>
    </message>
    <message>
        <source>This view is seen from above, so --turn does nothing.</source>
        <translation>这个视图是俯视的，所以 --turn 不起作用。</translation>
    </message>
    <message>
        <source>The graph has more than %1 states, which is too many for DOT.</source>
        <translation>状态图超过 %1 个状态，太大了，无法导出为 DOT。</translation>
    </message>
    <message>
        <source>&quot;turn&quot; runs from 0 to 359 and &quot;tilt&quot; from %1 to %2.</source>
        <translation>“turn”的范围是 0 到 359，“tilt”的范围是 %1 到 %2。</translation>
    </message>
    <message>
        <source>Graph Only What Is Reac&amp;hed</source>
        <translation>状态图只画已到达的状态(&amp;H)</translation>
    </message>
    <message>
        <source>The right search</source>
        <translation>正确的搜索</translation>
    </message>
    <message>
        <source>The queue, code, layers, legend and tree appear only with --show search.</source>
        <translation>队列、代码、访问数组、图例和搜索树只在 --show search 时出现。</translation>
    </message>
    <message>
        <source>The moves and the diagram appear only with --show solution.</source>
        <translation>步骤列表和示意图只在 --show solution 时出现。</translation>
    </message>
    <message>
        <source>A lesson&apos;s pages say what is shown, so %1 does nothing.</source>
        <translation>显示什么由课程的各页决定，所以 %1 不起作用。</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of numbers.</source>
        <translation>“%1”必须是数字列表。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of objects in braces.</source>
        <translation>“%1”必须是由花括号对象组成的列表。</translation>
    </message>
    <message>
        <source>A mark&apos;s &quot;cell&quot; must be a row and a column of the map, from 1.</source>
        <translation>标记的“cell”必须是地图上的行和列，从 1 数起。</translation>
    </message>
    <message>
        <source>A mark&apos;s &quot;plane&quot; runs from 0 to %1 in this puzzle.</source>
        <translation>在这个谜题里，标记的“plane”取 0 到 %1。</translation>
    </message>
    <message>
        <source>A mark&apos;s &quot;line&quot; must list x and y for each of its points.</source>
        <translation>标记的“line”必须依次列出每个点的 x 和 y。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>你的走法</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Point and Mar&amp;k</source>
        <translation>指示与标记(&amp;K)</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>number = estimate to target</source>
        <translation>数字 = 到终点的估计</translation>
    </message>
    <message>
        <source>number = moves from that end</source>
        <translation>数字 = 距所在一端的步数</translation>
    </message>
    <message>
        <source>on the stack</source>
        <translation>在栈中</translation>
    </message>
    <message>
        <source>in the deque</source>
        <translation>在双端队列中</translation>
    </message>
    <message>
        <source>done, from the start</source>
        <translation>已完成（从起点）</translation>
    </message>
    <message>
        <source>done, from the target</source>
        <translation>已完成（从终点）</translation>
    </message>
    <message>
        <source>as a move before</source>
        <translation>上一步时的样子</translation>
    </message>
    <message>
        <source>%1, with its place</source>
        <translation>%1（数字为位次）</translation>
    </message>
    <message>
        <source>the route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>top</source>
        <translation>栈顶</translation>
    </message>
    <message>
        <source>front</source>
        <translation>队首</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>栈底</translation>
    </message>
    <message>
        <source>back</source>
        <translation>队尾</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>从起点</translation>
    </message>
    <message>
        <source>From the target</source>
        <translation>从终点</translation>
    </message>
    <message>
        <source>Deque</source>
        <translation>双端队列</translation>
    </message>
    <message>
        <source>Priority queue</source>
        <translation>优先队列</translation>
    </message>
    <message>
        <source>%1 · empty</source>
        <translation>%1 · 空</translation>
    </message>
    <message>
        <source>%1 · %2 waiting</source>
        <translation>%1 · %2 个待处理</translation>
    </message>
    <message>
        <source>cost + estimate = priority</source>
        <translation>代价 + 估计 = 优先级</translation>
    </message>
    <message>
        <source>Races between methods</source>
        <translation>方法竞赛</translation>
    </message>
    <message>
        <source>Estimates appear only in a search by greedy or astar.</source>
        <translation>估计值只在 greedy 或 astar 的搜索中显示。</translation>
    </message>
    <message>
        <source>Cost %1; the least is %2</source>
        <translation>代价 %1，最小为 %2</translation>
    </message>
    <message>
        <source>%1; the shortest has %2</source>
        <translation>%1，最短为 %2 步</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1 cannot search this map.</source>
        <translation>%1 无法搜索这张地图。</translation>
    </message>
    <message>
        <source>%1 is in the race twice.</source>
        <translation>%1 在竞赛中出现了两次。</translation>
    </message>
    <message>
        <source>A race has two to four methods or mistakes.</source>
        <translation>一场竞赛要有二至四种方法或错误写法。</translation>
    </message>
    <message>
        <source>It needs every move to cost the same.</source>
        <translation>它要求每一步的代价都相同。</translation>
    </message>
    <message>
        <source>It needs every move to cost 0 or 1.</source>
        <translation>它要求每一步的代价都是 0 或 1。</translation>
    </message>
    <message>
        <source>In a lesson, a race, a cell&apos;s list or a presentation</source>
        <translation>在课程、竞赛、格子的状态列表或演示中</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>Go to the first difference</source>
        <translation>跳到第一处不同</translation>
    </message>
    <message>
        <source>Make a map that exposes it</source>
        <translation>生成能暴露它的地图</translation>
    </message>
    <message>
        <source>Show the &amp;Estimates</source>
        <translation>显示估计值(&amp;E)</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>&amp;Race the Methods</source>
        <translation>方法竞赛(&amp;R)</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>竞赛</translation>
    </message>
    <message>
        <source>Leave the race</source>
        <translation>退出竞赛</translation>
    </message>
    <message>
        <source>Meth&amp;od</source>
        <translation>方法(&amp;O)</translation>
    </message>
    <message>
        <source>One begins at the start, and the other goes backwards from the target: %1.</source>
        <translation>一个从起点出发，另一个从终点倒着走：%1。</translation>
    </message>
    <message>
        <source>The search begins with every start in %1: %2.</source>
        <translation>搜索开始时，%1里是所有起点：%2。</translation>
    </message>
    <message>
        <source>It begins with %1, at %2.</source>
        <translation>它从 %1 开始，%2。</translation>
    </message>
    <message>
        <source>The search begins with only the start in %1: %2, at cost 0.</source>
        <translation>搜索开始时，%1里只有起点：%2，代价为 0。</translation>
    </message>
    <message>
        <source>The search begins with only the start in %1: %2, at depth 0.</source>
        <translation>搜索开始时，%1里只有起点：%2，深度为 0。</translation>
    </message>
    <message>
        <source>Take %1, first in the queue at %2</source>
        <translation>取出排在最前的 %1（%2）</translation>
    </message>
    <message>
        <source>That is a new state and the move is free, so it joins the front of the deque at %1.</source>
        <translation>这是新状态，且这一步代价为 0，所以以%1 加入双端队列的队首。</translation>
    </message>
    <message>
        <source>That is a new state, so it goes on top of the stack at %1.</source>
        <translation>这是新状态，以%1 压到栈顶。</translation>
    </message>
    <message>
        <source>That is new to this side, so it joins the back of its queue at %1.</source>
        <translation>这一侧还没到过它，以%1 加入这一侧的队尾。</translation>
    </message>
    <message>
        <source>That is a new state, so it joins the queue at %1.</source>
        <translation>这是新状态，入队（%1）。</translation>
    </message>
    <message>
        <source>That is a new state, so it joins the back of %1 at %2.</source>
        <translation>这是新状态，以%2 加入%1的队尾。</translation>
    </message>
    <message>
        <source>This dive has found nothing new, so the search goes back to the newest state that still waits.</source>
        <translation>这条路再也找不到新状态，于是退回到还在等待的最新状态。</translation>
    </message>
    <message>
        <source>This lead no longer looks the nearest, so the search goes on from another state.</source>
        <translation>这条路看起来不再是最近的，于是改从另一个状态继续。</translation>
    </message>
    <message>
        <source>Layer %1 from the start is done. Now it is the target&apos;s turn.</source>
        <translation>起点一侧的第 %1 层完成，轮到终点一侧。</translation>
    </message>
    <message>
        <source>Layer %1 from the target is done. Now it is the start&apos;s turn.</source>
        <translation>终点一侧的第 %1 层完成，轮到起点一侧。</translation>
    </message>
    <message>
        <source>Every state of priority %1 is done, so no route that costs so little is left to find.</source>
        <translation>优先级为 %1 的状态都已完成，不会再找到代价这么小的路线。</translation>
    </message>
    <message>
        <source>the stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>the deque</source>
        <translation>双端队列</translation>
    </message>
    <message>
        <source>the start&apos;s queue</source>
        <translation>起点一侧的队列</translation>
    </message>
    <message>
        <source>the target&apos;s queue</source>
        <translation>终点一侧的队列</translation>
    </message>
    <message>
        <source>the queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>The stack is empty</source>
        <translation>栈已空</translation>
    </message>
    <message>
        <source>The deque is empty</source>
        <translation>双端队列已空</translation>
    </message>
    <message>
        <source>One queue is empty, and the sides have not met</source>
        <translation>一个队列已空，而两侧没有相遇</translation>
    </message>
    <message>
        <source>The queue is empty</source>
        <translation>队列已空</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>广度优先</translation>
    </message>
    <message>
        <source>Breadth-first search takes the oldest state first.</source>
        <translation>广度优先搜索先取最早加入的状态。</translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation>深度优先</translation>
    </message>
    <message>
        <source>Depth-first search takes the newest state first.</source>
        <translation>深度优先搜索先取最新加入的状态。</translation>
    </message>
    <message>
        <source>Bidirectional</source>
        <translation>双向搜索</translation>
    </message>
    <message>
        <source>Two breadth-first searches take turns, a layer each, until they meet.</source>
        <translation>两个广度优先搜索轮流各走一层，直到相遇。</translation>
    </message>
    <message>
        <source>0-1 BFS</source>
        <translation>0-1 BFS</translation>
    </message>
    <message>
        <source>In 0-1 BFS a free move joins the front of a deque, and any other the back.</source>
        <translation>在 0-1 BFS 中，代价为 0 的移动加入双端队列的队首，其余加入队尾。</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra 算法</translation>
    </message>
    <message>
        <source>Dijkstra&apos;s search takes the least cost first; of equals, the oldest.</source>
        <translation>Dijkstra 算法先取代价最小的状态；相同时取最早加入的。</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>贪心</translation>
    </message>
    <message>
        <source>Greedy search takes the least estimate first; of equals, the oldest.</source>
        <translation>贪心搜索先取估计最小的状态；相同时取最早加入的。</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>A* takes the least cost + estimate first; of equals, the least estimate, and then the oldest.</source>
        <translation>A* 先取“代价 + 估计”最小的状态；相同时取估计较小的，再相同取最早加入的。</translation>
    </message>
    <message>
        <source>cost %1; the least is %2</source>
        <translation>代价 %1，最小为 %2</translation>
    </message>
    <message>
        <source>estimate %1</source>
        <translation>估计 %1</translation>
    </message>
    <message>
        <source>cost %1 + estimate %2 = priority %3</source>
        <translation>代价 %1 + 估计 %2 = 优先级 %3</translation>
    </message>
    <message>
        <source>This side has reached that already, at depth %1. Not queued.</source>
        <translation>这一侧已经在深度 %1 到过它，不入队。</translation>
    </message>
    <message>
        <source>That is cheaper than before: its cost falls from %1 to %2.</source>
        <translation>这条路的代价更小：从 %1 降为 %2。</translation>
    </message>
    <message>
        <source>Its priority is now %1.</source>
        <translation>它的优先级现在是 %1。</translation>
    </message>
    <message>
        <source>Backwards from %1: the move “%2” leads here from nowhere. Not queued.</source>
        <translation>从 %1 倒推：没有哪个状态能通过“%2”来到这里，不入队。</translation>
    </message>
    <message>
        <source>Backwards from %1: the move “%2” leads here from %3.</source>
        <translation>从 %1 倒推：%3 通过“%2”可以来到这里。</translation>
    </message>
    <message>
        <source>%1. The other side has not reached it, so try each move from it.</source>
        <translation>%1。另一侧还没到过它，于是尝试每种移动。</translation>
    </message>
    <message>
        <source>%1. The target was found before, so try each move from it.</source>
        <translation>%1。终点之前已经找到，继续尝试从它出发的每种移动。</translation>
    </message>
    <message>
        <source>%1. It is not the goal, so try each move from it.</source>
        <translation>%1。它不是终点，于是尝试从它出发的每种移动。</translation>
    </message>
    <message>
        <source>This route has %1, and by luck none is better.</source>
        <translation>这条路线是 %1，碰巧没有更好的。</translation>
    </message>
    <message>
        <source>This route has %1.</source>
        <translation>这条路线是 %1。</translation>
    </message>
    <message>
        <source>The two halves make the shortest route: %1 + %2 = %3.</source>
        <translation>两半合起来就是最短路线：%1 + %2 = %3。</translation>
    </message>
    <message>
        <source>Nothing that waits can do better, so the best route has %1.</source>
        <translation>等待中的状态都不可能更好，所以最优路线是 %1。</translation>
    </message>
    <message>
        <source>Every cheaper state came first, so the least cost is %1.</source>
        <translation>代价更小的状态都已先出队，所以最小代价是 %1。</translation>
    </message>
    <message>
        <source>Every nearer state came first, so the shortest route is %1.</source>
        <translation>更近的状态都已先出队，所以最短路线是 %1。</translation>
    </message>
    <message>
        <source>%1: the other side has reached it too!</source>
        <translation>%1：另一侧也到过它！</translation>
    </message>
    <message>
        <source>%1: it is the goal!</source>
        <translation>%1：它就是终点！</translation>
    </message>
    <message>
        <source>There is no route.</source>
        <translation>无路可走。</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a whole clause</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1: all %2 that can be reached are done. The target took %3.</source>
        <translation>%1：能到达的 %2都已完成。到终点用了 %3。</translation>
    </message>
    <message>
        <source>The cheapest route takes %1 and costs %2.</source>
        <translation>代价最小的路线有 %1，代价为 %2。</translation>
    </message>
    <message>
        <source>The shortest route takes %1.</source>
        <translation>最短路线有 %1。</translation>
    </message>
    <message>
        <source>cheaper, %1 → %2</source>
        <translation>代价更小：%1 → %2</translation>
    </message>
    <message>
        <source>The start is %1.</source>
        <translation>起点是 %1。</translation>
    </message>
    <message>
        <source>Nobody wins: none has the best answer.</source>
        <translation>没有赢家：谁也没得到最优答案。</translation>
    </message>
    <message>
        <source>%1 wins, with the best answer after expanding %2.</source>
        <translation>%1 获胜：扩展 %2就得到了最优答案。</translation>
    </message>
    <message>
        <source>A tie: %1 have the best answer after expanding %2.</source>
        <translation>并列：%1 都在扩展 %2后得到了最优答案。</translation>
    </message>
    <message>
        <source>Finished: %1.</source>
        <translation>已结束：%1。</translation>
    </message>
    <message>
        <source>Still searching: %1.</source>
        <translation>仍在搜索：%1。</translation>
    </message>
    <message>
        <source>This map is too large to compare on.</source>
        <translation>这张地图太大，无法对比。</translation>
    </message>
    <message>
        <source>This mistake needs a map of its own puzzle.</source>
        <translation>这个错误需要对应题目的地图。</translation>
    </message>
    <message>
        <source>All expand one state at a time. Of those with the best answer, the one that expands the fewest wins.</source>
        <translation>大家每次各扩展一个状态。在得到最优答案的方法中，扩展最少的获胜。</translation>
    </message>
    <message>
        <source>A search that reaches more than %1 is too large to step through.</source>
        <translation>到达超过 %1的搜索太大，无法逐步观看。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>The puzzle&apos;s own</source>
        <translation>谜题自身的格式</translation>
    </message>
    <message>
        <source>&amp;Judge&apos;s form:</source>
        <translation>评测格式(&amp;J)：</translation>
    </message>
    <message>
        <source>&quot;memory&quot; runs from 0 to %1 on this map.</source>
        <translation>在这张地图上，“memory”的范围是 0 到 %1。</translation>
    </message>
    <message>
        <source>Too many states</source>
        <translation>状态太多</translation>
    </message>
    <message>
        <source>Click where to land, or press U, I, N or M, with Shift for a wide jump.</source>
        <translation>点击落点，或按 U、I、N、M；加按 Shift 为横向的跳法。</translation>
    </message>
    <message>
        <source>Use the arrow keys and U, I, N and M, or click.</source>
        <translation>使用方向键和 U、I、N、M，或者点击。</translation>
    </message>
    <message>
        <source>From here the goal costs %1.</source>
        <translation>从这里到目标的代价是 %1。</translation>
    </message>
    <message>
        <source>You can still edit and save this map. Fewer keys or fewer cells would bring it within the limit.</source>
        <translation>你仍然可以编辑和保存这张地图。减少钥匙或格子就能回到限制之内。</translation>
    </message>
    <message>
        <source>It needs an estimate of the way to a target, and this map has none.</source>
        <translation>它需要到终点的估价，而这张地图没有。</translation>
    </message>
    <message>
        <source>It needs to go backwards from a target, which this map does not allow.</source>
        <translation>它需要从终点倒着走，而这张地图不允许。</translation>
    </message>
    <message>
        <source>Copied the map as input for %1.</source>
        <translation>已把地图复制为 %1 的输入。</translation>
    </message>
    <message>
        <source>Copied the map</source>
        <translation>已复制地图</translation>
    </message>
    <message>
        <source>Copied the output that the judge expects</source>
        <translation>已复制评测预期的输出</translation>
    </message>
    <message>
        <source>&amp;Expected Output</source>
        <translation>预期输出(&amp;E)</translation>
    </message>
    <message>
        <source>Stop Reading and Writing as %1</source>
        <translation>不再按 %1 的格式读写</translation>
    </message>
    <message>
        <source>Judge&apos;s &amp;Problem…</source>
        <translation>评测题目(&amp;P)…</translation>
    </message>
    <message>
        <source>Breadth-first search counts moves and not costs, so its route may be a dear one.</source>
        <translation>广度优先搜索只数步数、不计代价，所以它的路线代价可能很大。</translation>
    </message>
    <message>
        <source>Every move costs 1, so breadth-first search is enough.</source>
        <translation>每步的代价都是 1，所以广度优先搜索就够了。</translation>
    </message>
    <message>
        <source>Moves cost 0 or 1, so 0-1 BFS is enough: a free move joins the front.</source>
        <translation>每步的代价是 0 或 1，所以 0-1 BFS 就够了：不花代价的一步加入队首。</translation>
    </message>
    <message>
        <source>Some moves cost more than 1, so it takes Dijkstra&apos;s search: the cheapest first.</source>
        <translation>有些步的代价大于 1，所以要用 Dijkstra 算法：代价最小的先出队。</translation>
    </message>
    <message>
        <source>%1; the right answer is %2</source>
        <translation>%1；正确答案是 %2</translation>
    </message>
    <message>
        <source>That is queued at cost %1.</source>
        <translation>它以代价 %1 入队。</translation>
    </message>
    <message>
        <source>Take %1, at cost %2.</source>
        <translation>取出 %1，代价为 %2。</translation>
    </message>
    <message>
        <source>%1: it holds every key!</source>
        <translation>%1：所有钥匙都到手了！</translation>
    </message>
    <message>
        <source>%1: no cell is farther!</source>
        <translation>%1：没有更远的格子了！</translation>
    </message>
    <message>
        <source>That is the last key.</source>
        <translation>这是最后一把钥匙。</translation>
    </message>
    <message>
        <source>No cell is farther.</source>
        <translation>没有更远的格子了。</translation>
    </message>
    <message>
        <source>Not every cell can be reached, so there is no answer.</source>
        <translation>有些格子无法到达，所以没有答案。</translation>
    </message>
    <message>
        <source>There is no route: the search reached %1, and none holds every key.</source>
        <translation>没有路线：搜索到达了 %1，没有一个持有全部钥匙。</translation>
    </message>
    <message>
        <source>It costs %1.</source>
        <translation>代价是 %1。</translation>
    </message>
    <message>
        <source>★ Best %1, the shortest</source>
        <translation>★ 最佳 %1，已是最短</translation>
    </message>
    <message>
        <source>✓ Best %1, shortest %2</source>
        <translation>✓ 最佳 %1，最短 %2</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>&amp;See How It Is Solved</source>
        <translation>查看搜索过程(&amp;S)</translation>
    </message>
    <message>
        <source>extends</source>
        <translation>伸出</translation>
    </message>
    <message>
        <source>retracts</source>
        <translation>收回</translation>
    </message>
    <message>
        <source>toggles</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>loose</source>
        <translation>已失效</translation>
    </message>
    <message>
        <source>Space or a click changes cubes.</source>
        <translation>按空格或单击可切换立方体。</translation>
    </message>
    <message>
        <source>Desig&amp;n Aids</source>
        <translation>设计辅助(&amp;N)</translation>
    </message>
    <message>
        <source>Make It &amp;Harder</source>
        <translation>增加难度(&amp;H)</translation>
    </message>
    <message>
        <source>Remove Loose Lin&amp;ks</source>
        <translation>删除失效的连接(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Turn the Stair or Start, or Set the Switch</source>
        <translation>转动楼梯或起点，或设置开关(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>闯关(&amp;C)</translation>
    </message>
    <message>
        <source>Le&amp;vels…</source>
        <translation>关卡(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>下一关(&amp;N)</translation>
    </message>
    <message>
        <source>Other Cu&amp;be</source>
        <translation>另一个立方体(&amp;B)</translation>
    </message>
    <message>
        <source>Next Set of Keys or Bridges</source>
        <translation>下一组钥匙或桥</translation>
    </message>
    <message>
        <source>Previous Set of Keys or Bridges</source>
        <translation>上一组钥匙或桥</translation>
    </message>
    <message>
        <source>Make It Harder</source>
        <translation>增加难度</translation>
    </message>
    <message>
        <source>Drag to draw the chosen tile; the right button erases.</source>
        <translation>拖动即可绘制所选的格子；右键擦除。</translation>
    </message>
    <message>
        <source>PROGRAM is required: name it after --, or give --folder.</source>
        <translation>缺少 PROGRAM：请写在 -- 之后，或者使用 --folder。</translation>
    </message>
    <message>
        <source>%1 needs the name of a file in a folder that exists.</source>
        <translation>%1 需要一个文件名，且所在文件夹必须存在。</translation>
    </message>
    <message>
        <source>%1 would replace the program. Choose another name.</source>
        <translation>%1 会覆盖程序本身，请换一个名字。</translation>
    </message>
    <message>
        <source>Among them were maps that expose each of these mistakes: %1.</source>
        <translation>其中包含能暴露下列每一种错误的地图：%1。</translation>
    </message>
    <message>
        <source>It answers %1 rightly. Check it as the problem %2.</source>
        <translation>它能正确解答“%1”。请按题目 %2 来检查。</translation>
    </message>
    <message>
        <source>These are the problems that we know, for --problem or the judge&apos;s form in the window: %1.</source>
        <translation>以下是已知的题目，可用于 --problem 或窗口中的“评测格式”：%1。</translation>
    </message>
    <message>
        <source>The evidence does not settle it, but look for: %1.</source>
        <translation>证据还不足以确定，请留意：%1。</translation>
    </message>
    <message>
        <source>The mistake is unknown: none in the gallery accounts for this.</source>
        <translation>错误未知：错误集中没有一种能解释这个结果。</translation>
    </message>
    <message>
        <source>does not compile</source>
        <translation>编译失败</translation>
    </message>
    <message>
        <source>could not run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>other format</source>
        <translation>格式不同</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>runs away</source>
        <translation>失控</translation>
    </message>
    <message>
        <source>wrong answer</source>
        <translation>答案错误</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>perhaps %1</source>
        <translation>可能是 %1</translation>
    </message>
    <message>
        <source>The program could not be checked</source>
        <translation>无法检查这个程序</translation>
    </message>
    <message>
        <source>The program seems to want another input format.</source>
        <translation>这个程序似乎需要另一种输入格式。</translation>
    </message>
    <message>
        <source>We moved the target to every cell. The program&apos;s distances first depart from the truth at %1, where it has %2 for %3.</source>
        <translation>我们把终点移到了每一格。程序算出的距离最先在 %1 出错：它给出 %2，应为 %3。</translation>
    </message>
    <message>
        <source>%1 needs %2, which is not on the PATH. On Debian or Ubuntu, get it with: sudo apt install %3</source>
        <translation>%1 需要 %2，但 PATH 中没有。在 Debian 或 Ubuntu 上可这样安装：sudo apt install %3</translation>
    </message>
    <message>
        <source>%1 does not compile:</source>
        <translation>%1 编译失败：</translation>
    </message>
    <message>
        <source>%1 holds no C, C++, Python or Java source.</source>
        <translation>%1 中没有 C、C++、Python 或 Java 源文件。</translation>
    </message>
    <message>
        <source>This is no sandbox: each program runs with all your rights.</source>
        <translation>这不是沙箱：每个程序都以你的全部权限运行。</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>smallest failing input</source>
        <translation>最小出错输入</translation>
    </message>
    <message>
        <source>right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>program&apos;s answer</source>
        <translation>程序的答案</translation>
    </message>
    <message>
        <source>remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>%1 of %2 passed.</source>
        <translation>%2 个中 %1 个通过。</translation>
    </message>
    <message>
        <source>A wrong cell shows the program&apos;s distance and then the true one; brackets mark the first.</source>
        <translation>出错的格子先写程序的距离，再写正确距离；方括号标出最先出错的格子。</translation>
    </message>
    <message>
        <source>%1 fails here</source>
        <translation>%1 在此出错</translation>
    </message>
    <message>
        <source>%1 fails here, case %2</source>
        <translation>%1 在此出错，第 %2 组</translation>
    </message>
    <message>
        <source>A race shows searches, by move or by state.</source>
        <translation>比赛显示的是搜索，按移动或按状态步进。</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>The table was not saved</source>
        <translation>表格未保存</translation>
    </message>
    <message>
        <source>Add to my maps</source>
        <translation>加入我的地图</translation>
    </message>
    <message>
        <source>Watch it run…</source>
        <translation>看它运行…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Stop checking</source>
        <translation>停止检查</translation>
    </message>
    <message>
        <source>Close the findings</source>
        <translation>关闭检查结果</translation>
    </message>
    <message>
        <source>Watch M&amp;y Program…</source>
        <translation>观看我的程序(&amp;Y)…</translation>
    </message>
    <message>
        <source>Its log is of another map. Watch it again on this one.</source>
        <translation>它的日志属于另一张地图。请在这张地图上重新观看。</translation>
    </message>
    <message>
        <source>The log ends here.</source>
        <translation>日志到此结束。</translation>
    </message>
    <message>
        <source>A wrong start: it begins with %1, but this map begins with %2.</source>
        <translation>起点错误：它从 %1 开始，而这张地图从 %2 开始。</translation>
    </message>
    <message>
        <source>An illegal move: it goes from %1 to %2.</source>
        <translation>非法移动：它从 %1 走到了 %2。</translation>
    </message>
    <message>
        <source>Queued twice: %1 has been queued before.</source>
        <translation>重复入队：%1 之前已经入过队。</translation>
    </message>
    <message>
        <source>Never queued: a legal move leads from %1 to %2, which is new.</source>
        <translation>漏掉入队：从 %1 可以合法地走到新状态 %2。</translation>
    </message>
    <message>
        <source>Never queued: %1 is a start too.</source>
        <translation>漏掉入队：%1 也是起点。</translation>
    </message>
    <message>
        <source>Taken out of turn: %1 leaves while %2, which is nearer, still waits.</source>
        <translation>出队顺序错误：%1 出队时，更近的 %2 还在等待。</translation>
    </message>
    <message>
        <source>Taken out of turn: %1 is not in the queue.</source>
        <translation>出队顺序错误：%1 并不在队列中。</translation>
    </message>
    <message>
        <source>Stopped early: %1 is not the goal, and %2 still waits.</source>
        <translation>停得太早：%1 不是目标，而 %2 还在等待。</translation>
    </message>
    <message>
        <source>The log was cut: we keep at most %1 MiB, %2 lines and five seconds.</source>
        <translation>日志已被截断：最多保留 %1 MiB、%2 行和五秒钟。</translation>
    </message>
    <message>
        <source>No step of this search is wrong.</source>
        <translation>这次搜索没有任何一步出错。</translation>
    </message>
    <message>
        <source>See line %1 of the log.</source>
        <translation>见日志第 %1 行。</translation>
    </message>
    <message>
        <source>An illegal move.</source>
        <translation>非法移动。</translation>
    </message>
    <message>
        <source>Stopped early: it ends before the target has left the queue, and a quicker way there is lost.</source>
        <translation>停得太早：终点还没有出队它就结束了，因而漏掉了更快的走法。</translation>
    </message>
    <message>
        <source>The search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>States, not cells</source>
        <translation>是状态，不是格子</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Costs and choices</source>
        <translation>代价与取舍</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>看结果</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Waiting, from the oldest to the newest</source>
        <translation>等待中，从最早加入到最新加入</translation>
    </message>
    <message>
        <source>Other orders</source>
        <translation>别的顺序</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Exercise: %1</source>
        <translation>练习：%1</translation>
    </message>
    <message>
        <source>Maps, pictures, lessons and homework (%1);;All files (*)</source>
        <translation>地图、图片、课程和作业 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose the Homework</source>
        <translation>选择作业</translation>
    </message>
    <message>
        <source>Homework (*.homework)</source>
        <translation>作业 (*.homework)</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 / %2 页</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>The teacher&apos;s map</source>
        <translation>老师的地图</translation>
    </message>
    <message>
        <source>It is for another homework: %1.</source>
        <translation>它属于另一份作业：%1。</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no exercise &quot;%2&quot;.</source>
        <translation>“%1”没有“%2”这道练习。</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>无法读取。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>It is no hand-in of Gridwave&apos;s.</source>
        <translation>它不是 Gridwave 的答卷。</translation>
    </message>
    <message>
        <source>It is a student&apos;s hand-in, and not the homework.</source>
        <translation>这是学生的答卷，不是作业本身。</translation>
    </message>
    <message>
        <source>Task %1 has a fault.</source>
        <translation>第 %1 题有错。</translation>
    </message>
    <message>
        <source>A homework has from 1 to %1 tasks.</source>
        <translation>一份作业可以有 1 到 %1 道题。</translation>
    </message>
    <message>
        <source>It is for another homework of the same title.</source>
        <translation>它属于另一份同名的作业。</translation>
    </message>
    <message>
        <source>It does not have this homework&apos;s tasks, so the file has been changed.</source>
        <translation>它的题目与这份作业不符，文件被改动过。</translation>
    </message>
    <message>
        <source>Not marked.</source>
        <translation>未批改。</translation>
    </message>
    <message>
        <source>Not finished: %1.</source>
        <translation>未完成：%1。</translation>
    </message>
    <message>
        <source>There are no hand-ins in %1.</source>
        <translation>%1 里没有答卷。</translation>
    </message>
    <message>
        <source>There are more than 5,000 files in %1.</source>
        <translation>%1 里的文件超过 5,000 个。</translation>
    </message>
    <message>
        <source>student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Students marked: %1.</source>
        <translation>已批改 %1 名学生。</translation>
    </message>
    <message>
        <source>Files that do not count: %1; their rows say why.</source>
        <translation>有 %1 个文件不计分，原因见各行。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Your earlier work cannot be read, and is now in %1.</source>
        <translation>你之前的作答无法读取，已移到 %1。</translation>
    </message>
    <message>
        <source>Your work is not being kept. Hand it in before you close this.</source>
        <translation>你的作答没有被保存。请在关闭之前保存答卷。</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>The page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Step %1 of task %2 cannot have been taken, so the file has been changed.</source>
        <translation>第 %2 题的第 %1 步不可能发生，文件被改动过。</translation>
    </message>
    <message>
        <source>Task %1, page %2: &quot;%3&quot;</source>
        <translation>第 %1 题第 %2 页：“%3”</translation>
    </message>
    <message>
        <source>My lessons</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>Do the exercise</source>
        <translation>做练习</translation>
    </message>
    <message>
        <source>Back to the homework</source>
        <translation>回到作业</translation>
    </message>
    <message>
        <source>&amp;Update This Page from the View</source>
        <translation>用当前视图更新本页(&amp;U)</translation>
    </message>
    <message>
        <source>Update from the view</source>
        <translation>用当前视图更新</translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation>上一页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>下一页(&amp;N)</translation>
    </message>
    <message>
        <source>Move the Page &amp;Earlier</source>
        <translation>本页前移(&amp;E)</translation>
    </message>
    <message>
        <source>Move the Page &amp;Later</source>
        <translation>本页后移(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Remove the Page</source>
        <translation>删除本页(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Try the Lesson from This Page</source>
        <translation>从本页试讲(&amp;T)</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试讲</translation>
    </message>
    <message>
        <source>&amp;Stop Editing the Lesson</source>
        <translation>结束编辑课程(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Add This View as a Page</source>
        <translation>把当前视图加为一页(&amp;A)</translation>
    </message>
    <message>
        <source>E&amp;dit This Lesson</source>
        <translation>编辑本课(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Do a Homework…</source>
        <translation>做作业(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Set Homework…</source>
        <translation>布置作业(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Mark Homework…</source>
        <translation>批改作业(&amp;M)…</translation>
    </message>
    <message>
        <source>M&amp;ake a Lesson</source>
        <translation>制作课程(&amp;A)</translation>
    </message>
    <message>
        <source>H&amp;omework</source>
        <translation>作业(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save Lesson</source>
        <translation>保存课程(&amp;S)</translation>
    </message>
    <message>
        <source>Save Lesson &amp;As…</source>
        <translation>课程另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>the last move</source>
        <translation>上一步的走法</translation>
    </message>
    <message>
        <source>the number of moves so far</source>
        <translation>已经走了几步</translation>
    </message>
    <message>
        <source>Without %1 the search answers %3, as drawn, where %2 would do.</source>
        <translation>不记“%1”，搜索会答 %3（如图），其实 %2就够了。</translation>
    </message>
    <message>
        <source>Without %1 the search stops as drawn and finds no route, although there is one of %2.</source>
        <translation>不记“%1”，搜索会停在图中的位置，找不到路线，其实有一条 %2的路线。</translation>
    </message>
    <message>
        <source>There is no route at all now. Leave a way to the target.</source>
        <translation>现在完全没有路线了。请留一条通向终点的路。</translation>
    </message>
    <message>
        <source>Fooled: its route takes %1 moves, and the shortest %2.</source>
        <translation>骗到了：它的路线要 %1 步，最短的只要 %2 步。</translation>
    </message>
    <message>
        <source>Fooled: its route costs %1, and the cheapest %2.</source>
        <translation>骗到了：它的路线代价是 %1，最小代价是 %2。</translation>
    </message>
    <message>
        <source>Its route, as drawn, is still a shortest one. Make the way that looks nearest a long way round.</source>
        <translation>它的路线（如图）仍是最短的。让看起来最近的那条路绕个大弯。</translation>
    </message>
    <message>
        <source>Its route, as drawn, is still a cheapest one. It never looks at costs, so make that route dear and leave another.</source>
        <translation>它的路线（如图）仍是代价最小的。它从不看代价，所以让这条路的代价变大，再留出另一条。</translation>
    </message>
    <message>
        <source>%1 is at distance %2.</source>
        <translation>%1的距离是 %2。</translation>
    </message>
    <message>
        <source>%1 leaves, and its moves are tried.</source>
        <translation>取出 %1，并尝试它的各种走法。</translation>
    </message>
    <message>
        <source>No route to %1 is as good as that.</source>
        <translation>到 %1没有这么近的路线。</translation>
    </message>
    <message>
        <source>There is a better way to %1. Look at every state from which one move leads there.</source>
        <translation>到 %1还有更近的走法。看看所有能一步走到那里的状态。</translation>
    </message>
    <message>
        <source>%1 is not waiting. Choose among the yellow states.</source>
        <translation>%1不在等待。请从黄色的状态里选。</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>还没轮到它。</translation>
    </message>
    <message>
        <source>That is a tie, so it costs you nothing.</source>
        <translation>这是并列，不扣分。</translation>
    </message>
    <message>
        <source>Press &quot;Run the search&quot; when your map is ready.</source>
        <translation>地图画好后，按“运行搜索”。</translation>
    </message>
    <message>
        <source>Fill in the distances</source>
        <translation>填写距离</translation>
    </message>
    <message>
        <source>Be the stack</source>
        <translation>你来当栈</translation>
    </message>
    <message>
        <source>Be the deque</source>
        <translation>你来当双端队列</translation>
    </message>
    <message>
        <source>Be the priority queue</source>
        <translation>你来当优先队列</translation>
    </message>
    <message>
        <source>What is in a state?</source>
        <translation>状态里有什么？</translation>
    </message>
    <message>
        <source>Fool greedy search</source>
        <translation>骗过贪心搜索</translation>
    </message>
    <message>
        <source>Fool BFS with costs</source>
        <translation>用代价骗过 BFS</translation>
    </message>
    <message>
        <source>Click each question mark, type the least cost of getting there, and press Enter. A move costs the number on the cell that it enters, or else 1.</source>
        <translation>点击每个问号，输入到那里的最小代价，再按回车。一步的代价是所进格子上的数字，没有数字则为 1。</translation>
    </message>
    <message>
        <source>Click each question mark, type the fewest moves that get there, and press Enter.</source>
        <translation>点击每个问号，输入到那里的最少步数，再按回车。</translation>
    </message>
    <message>
        <source>The search is depth-first. Click the waiting state that leaves the stack next.</source>
        <translation>这是深度优先搜索。点击下一个出栈的状态。</translation>
    </message>
    <message>
        <source>The search is 0-1 BFS, and a move onto a 0 is free. Click the waiting state that leaves the deque next.</source>
        <translation>这是 0-1 BFS，走进标 0 的格子不花代价。点击下一个离开双端队列的状态。</translation>
    </message>
    <message>
        <source>The search is A*, and the line below gives cost + estimate. Click the waiting state that leaves next.</source>
        <translation>这是 A* 搜索，下面一行给出“代价 + 估计”。点击下一个出队的状态。</translation>
    </message>
    <message>
        <source>The search is Dijkstra&apos;s. Click the waiting state that leaves next.</source>
        <translation>这是 Dijkstra 算法。点击下一个出队的状态。</translation>
    </message>
    <message>
        <source>A state holds a cell. Must it also hold %1? Say yes only if the search can go wrong without it.</source>
        <translation>状态里有所在的格子。还必须记下“%1”吗？只有不记它搜索就可能出错时，才答“必须”。</translation>
    </message>
    <message>
        <source>Greedy search always goes on from the state that looks nearest to the target. Draw until its route is not the shortest.</source>
        <translation>贪心搜索总是从看起来离终点最近的状态继续。请改画地图，使它的路线不是最短的。</translation>
    </message>
    <message>
        <source>Breadth-first search counts moves. Draw until its route is not the cheapest.</source>
        <translation>广度优先搜索只数步数。请改画地图，使它的路线不是代价最小的。</translation>
    </message>
    <message>
        <source>A state&apos;s number is the cost of getting there.</source>
        <translation>状态上的数字是到那里的代价。</translation>
    </message>
    <message>
        <source>Choose the board below, and then click the cell.</source>
        <translation>先在下方选择哪一张表，再单击格子。</translation>
    </message>
    <message>
        <source>Counting moves, not costs</source>
        <translation>数了步数而不是代价</translation>
    </message>
    <message>
        <source>Forgetting the cost so far</source>
        <translation>忘了已花的代价</translation>
    </message>
    <message>
        <source>Forgetting the estimate</source>
        <translation>忘了估计</translation>
    </message>
    <message>
        <source>Taking the newest first</source>
        <translation>先取了最新的</translation>
    </message>
    <message>
        <source>Taking the oldest first</source>
        <translation>先取了最早的</translation>
    </message>
    <message>
        <source>Reaching a state twice</source>
        <translation>重复到达同一状态</translation>
    </message>
    <message>
        <source>Trying moves out of order</source>
        <translation>走法的顺序不对</translation>
    </message>
    <message>
        <source>A state out of turn</source>
        <translation>状态没有按顺序</translation>
    </message>
    <message>
        <source>Overlooking a state</source>
        <translation>漏掉了状态</translation>
    </message>
    <message>
        <source>A detour</source>
        <translation>绕了远路</translation>
    </message>
    <message>
        <source>A wrong distance</source>
        <translation>距离算错</translation>
    </message>
    <message>
        <source>Too little in a state</source>
        <translation>状态里记得太少</translation>
    </message>
    <message>
        <source>Too much in a state</source>
        <translation>状态里记得太多</translation>
    </message>
    <message>
        <source>A map that does not do it</source>
        <translation>地图没达到要求</translation>
    </message>
    <message>
        <source>Misjudging a move</source>
        <translation>判断错了一步的结果</translation>
    </message>
    <message>
        <source>The map lacks its start or its target.</source>
        <translation>地图缺少起点或终点。</translation>
    </message>
    <message>
        <source>A map to search by hand has at most %1 rows and columns.</source>
        <translation>手工搜索的地图最多 %1 行、%1 列。</translation>
    </message>
    <message>
        <source>The map&apos;s goal must be a target.</source>
        <translation>地图的目标必须是到达终点。</translation>
    </message>
    <message>
        <source>A map to search by hand has no splitter, and at most %1 sets of keys or settings of bridges.</source>
        <translation>手工搜索的地图不能有分裂器，钥匙组合或桥的开合情况最多 %1 种。</translation>
    </message>
    <message>
        <source>The map has no route.</source>
        <translation>这张地图没有路线。</translation>
    </message>
    <message>
        <source>This exercise counts moves, and the map has costs.</source>
        <translation>这道练习数的是步数，而地图带有代价。</translation>
    </message>
    <message>
        <source>This exercise needs a map with one start.</source>
        <translation>这道练习需要只有一个起点的地图。</translation>
    </message>
    <message>
        <source>The deque needs a dungeon with some tiles that cost 0 and none above 1.</source>
        <translation>双端队列需要一张地牢地图，其中有代价为 0 的格子，且没有代价大于 1 的格子。</translation>
    </message>
    <message>
        <source>On this map a search that marks only cells is right too, so there is nothing to show.</source>
        <translation>在这张地图上，只标记格子的搜索也是对的，所以没有可演示的。</translation>
    </message>
    <message>
        <source>It needs a map on which greedy search is right, with room for walls that fool it.</source>
        <translation>需要一张贪心搜索本来正确、又有地方加墙来骗过它的地图。</translation>
    </message>
    <message>
        <source>It needs a maze or a dungeon on which breadth-first search is right, with room for a second route.</source>
        <translation>需要一张广度优先搜索本来正确、又容得下第二条路线的迷宫或地牢。</translation>
    </message>
    <message>
        <source>That search cannot run on this map.</source>
        <translation>这种搜索不能用于这张地图。</translation>
    </message>
    <message>
        <source>A sheet has room for %1 rows and columns.</source>
        <translation>一张纸最多容纳 %1 行、%1 列。</translation>
    </message>
    <message>
        <source>A set has from 1 to %1 students, and this has %2.</source>
        <translation>一套可以有 1 到 %1 名学生，而这里有 %2 名。</translation>
    </message>
    <message>
        <source>Map %1 does not suit a sheet.</source>
        <translation>第 %1 张地图不适合印在纸上。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be searched by &quot;%2&quot;.</source>
        <translation>“%1”不能用“%2”搜索。</translation>
    </message>
    <message>
        <source>%1 or %2 is required.</source>
        <translation>必须给出 %1 或 %2。</translation>
    </message>
    <message>
        <source>The key needs another name than the sheets.</source>
        <translation>答案的文件名不能与题目的相同。</translation>
    </message>
    <message>
        <source>%1 (answer key)</source>
        <translation>%1（答案）</translation>
    </message>
    <message>
        <source>These worksheets cannot be made</source>
        <translation>无法生成这套练习纸</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>第 %1 张</translation>
    </message>
    <message>
        <source>Its cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>What can happen next does not depend on %1. With it the answer is the same, and the search reaches %2 in place of %3.</source>
        <translation>接下来能怎么走与“%1”无关。记下它，答案不变，搜索却要到达 %2，而不是 %3 个。</translation>
    </message>
    <message>
        <source>Choose an answer</source>
        <translation>请选择答案</translation>
    </message>
    <message>
        <source>%1 needs %2, which is not on the PATH. Install %3, and start Gridwave again.</source>
        <translation>%1 需要 %2，但 PATH 里没有它。请安装 %3，再重新启动 Gridwave。</translation>
    </message>
    <message>
        <source>The report would replace a homework or a hand-in. Give it another name.</source>
        <translation>成绩表会覆盖作业或答卷。请换一个文件名。</translation>
    </message>
    <message>
        <source>You are at %1. Reach the target in %2 more, by clicking where each move lands.</source>
        <translation>你在 %1。请再走 %2到达终点：点击每一步的落点。</translation>
    </message>
    <message>
        <source>Names: %1, from &quot;%2&quot; to &quot;%3&quot;.</source>
        <translation>共 %1 个名字，从“%2”到“%3”。</translation>
    </message>
    <message>
        <source>The second search begins with every state on the target.</source>
        <translation>第二个搜索从终点上的所有状态出发。</translation>
    </message>
    <message>
        <source>Too&amp;l</source>
        <translation>工具(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Whole Map</source>
        <translation>整张地图(&amp;W)</translation>
    </message>
    <message>
        <source>The Document&apos;s &amp;Maps</source>
        <translation>文档中的地图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移动(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>更多(&amp;M)</translation>
    </message>
    <message>
        <source>Zoom and &amp;Camera</source>
        <translation>缩放和镜头(&amp;C)</translation>
    </message>
    <message>
        <source>It answers ordinary maps rightly, but this one is at the edge of what the judge may send.</source>
        <translation>普通地图它都答对了，而这张地图是评测可能给出的边界情况。</translation>
    </message>
    <message>
        <source>Page %1 leads through %2 steps, and may have %3 as slides. Let it stop sooner, or take larger steps.</source>
        <translation>第 %1 页要走 %2 步，而做成幻灯片时最多 %3 步。请让它早些停下，或加大步长。</translation>
    </message>
    <message>
        <source>a homework that was being set</source>
        <translation>正在布置的作业</translation>
    </message>
    <message>
        <source>Save the File to Hand In</source>
        <translation>保存要交的答卷</translation>
    </message>
    <message>
        <source>My homework</source>
        <translation>我的作业</translation>
    </message>
    <message>
        <source>Hand-in</source>
        <translation>答卷</translation>
    </message>
    <message>
        <source>%1 could not be saved</source>
        <translation>无法保存 %1</translation>
    </message>
    <message>
        <source>Your latest steps are not saved anywhere</source>
        <translation>你最近的步骤还没有保存在任何地方</translation>
    </message>
    <message>
        <source>Save the File to Hand In…</source>
        <translation>保存要交的答卷…</translation>
    </message>
    <message>
        <source>It is no homework of Gridwave&apos;s.</source>
        <translation>它不是 Gridwave 的作业。</translation>
    </message>
    <message>
        <source>The best of %1 files counts for each task.</source>
        <translation>每项任务取 %1 个文件中最好的一次。</translation>
    </message>
    <message>
        <source>This may be the same student as %1.</source>
        <translation>可能与 %1 是同一名学生。</translation>
    </message>
    <message>
        <source>The earlier one is now %1, for marking its hand-ins.</source>
        <translation>原来的作业已改存为 %1，供批改时使用。</translation>
    </message>
    <message>
        <source>It lacks the key &quot;%1&quot;.</source>
        <translation>它缺少“%1”这个键。</translation>
    </message>
    <message>
        <source>A lesson cannot hold a program&apos;s own search. Compare with a mistake instead.</source>
        <translation>课程里不能保存程序自己的搜索。请改为与一种错误对比。</translation>
    </message>
    <message>
        <source>It is no lesson of Gridwave&apos;s.</source>
        <translation>它不是 Gridwave 的课程。</translation>
    </message>
    <message>
        <source>Not in the log</source>
        <translation>日志中没有</translation>
    </message>
    <message>
        <source>A cell begins with a quote that is never closed.</source>
        <translation>有一个单元格以引号开头，却没有结束的引号。</translation>
    </message>
    <message>
        <source>It has no column &quot;%1&quot;.</source>
        <translation>其中没有“%1”这一列。</translation>
    </message>
    <message>
        <source>There are no names.</source>
        <translation>没有姓名。</translation>
    </message>
    <message>
        <source>End the tour</source>
        <translation>结束导览</translation>
    </message>
    <message>
        <source>See How It Is Found</source>
        <translation>看看路线是怎么找到的</translation>
    </message>
    <message>
        <source>The search spreads like a wave: every place one roll away, then two, then three. A square is the block standing, and a pill is the block lying.</source>
        <translation>搜索像波纹一样扩散：先是滚一步能到的所有位置，再是两步、三步。方块表示长方体直立，胶囊表示它躺着。</translation>
    </message>
    <message>
        <source>Start the Lessons</source>
        <translation>开始上课</translation>
    </message>
    <message>
        <source>No maze was found in the picture</source>
        <translation>图片中没有找到迷宫</translation>
    </message>
    <message>
        <source>Reloa&amp;d</source>
        <translation>重新载入(&amp;D)</translation>
    </message>
    <message>
        <source>It cannot be read in the encoding &quot;%1&quot;.</source>
        <translation>无法按编码“%1”读取。</translation>
    </message>
    <message>
        <source>Class List</source>
        <translation>班级名单</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔</translation>
    </message>
    <message>
        <source>This file is not UTF-8. Choose the encoding in which it reads well.</source>
        <translation>这个文件不是 UTF-8。请选择能正常显示的编码。</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>编码(&amp;E)</translation>
    </message>
    <message>
        <source>It is not in this encoding.</source>
        <translation>文件不是这种编码。</translation>
    </message>
    <message>
        <source>It is not UTF-8. Name its encoding, such as --encoding GBK for Chinese.</source>
        <translation>它不是 UTF-8。请指定编码，中文通常是 --encoding GBK。</translation>
    </message>
    <message>
        <source>From the top of the stack, take %1</source>
        <translation>从栈顶取出 %1</translation>
    </message>
    <message>
        <source>From the front of the start&apos;s queue, take %1</source>
        <translation>从起点一侧的队首取出 %1</translation>
    </message>
    <message>
        <source>From the front of the target&apos;s queue, take %1</source>
        <translation>从终点一侧的队首取出 %1</translation>
    </message>
    <message>
        <source>From the front of %2, take %1</source>
        <translation>从%2的队首取出 %1</translation>
    </message>
    <message>
        <source>The mistake: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>You made it. Is there a cheaper route?</source>
        <translation>到达了。还有代价更小的路线吗？</translation>
    </message>
    <message>
        <source>You made it. Is there a shorter route?</source>
        <translation>到达了。还有更短的路线吗？</translation>
    </message>
    <message>
        <source>You made it, and no route is cheaper. Well done!</source>
        <translation>到达了，而且没有代价更小的路线。真棒！</translation>
    </message>
    <message>
        <source>You made it, and no route is shorter. Well done!</source>
        <translation>到达了，而且没有更短的路线。真棒！</translation>
    </message>
    <message>
        <source>You made it, but there is a cheaper route: restart and try again.</source>
        <translation>到达了，不过还有代价更小的路线，重新开始再试试吧。</translation>
    </message>
    <message>
        <source>You made it, but there is a shorter route: restart and try again.</source>
        <translation>到达了，不过还有更短的路线，重新开始再试试吧。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>two cells</comment>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>way from start</source>
        <translation>从起点来的路</translation>
    </message>
    <message>
        <source>%1 reached so far</source>
        <translation>目前已到达 %1</translation>
    </message>
    <message>
        <source>%1 on the whole map</source>
        <translation>整张地图共 %1</translation>
    </message>
    <message>
        <source>%1 to the target</source>
        <translation>到终点为止共 %1</translation>
    </message>
    <message>
        <source>The whole map has %1 more.</source>
        <translation>整张地图还另有 %1 个。</translation>
    </message>
    <message>
        <source>It is no picture.</source>
        <translation>它不是图片。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>That is the whole exercise.</source>
        <translation>练习到此结束。</translation>
    </message>
    <message>
        <source>New states join at the back and the oldest leaves first, so the search finishes one layer before it begins the next.</source>
        <translation>新状态从队尾加入，最早的先离开，所以搜索总是做完一层才开始下一层。</translation>
    </message>
    <message>
        <source>A layer is all that is one move from the layer before and has not been reached yet.</source>
        <translation>一层，就是离上一层一步、而且还没有到达过的所有状态。</translation>
    </message>
    <message>
        <source>Where a move leads depends on the whole state, and not only on the cell.</source>
        <translation>一步走到哪里，取决于整个状态，而不只是所在的格子。</translation>
    </message>
    <message>
        <source>Along a shortest route, every move leads to a state that is one step nearer to the target.</source>
        <translation>沿着最短路线，每一步都通向离终点更近一步的状态。</translation>
    </message>
    <message>
        <source>A state&apos;s distance is the least, over the moves into it, of the distance before that move plus its cost.</source>
        <translation>一个状态的距离，是所有通向它的走法中“走之前的距离加这一步的代价”的最小值。</translation>
    </message>
    <message>
        <source>The newest state leaves first, so the search dives down one path, and its route need not be the shortest.</source>
        <translation>最新的状态先离开，所以搜索沿一条路一直深入，找到的路线不一定最短。</translation>
    </message>
    <message>
        <source>Free moves join at the front and the others at the back, so states still leave in order of cost.</source>
        <translation>不花代价的走法从前端加入，其余从后端加入，所以状态仍按代价顺序离开。</translation>
    </message>
    <message>
        <source>The cheapest state leaves first, however long the others have waited, so a state&apos;s cost is certain when it leaves.</source>
        <translation>代价最小的状态先离开，不管别的等了多久，所以状态离开时它的代价就确定了。</translation>
    </message>
    <message>
        <source>A state must hold all that decides which moves are possible from here on, and nothing more.</source>
        <translation>状态必须包含决定今后能怎么走的一切，此外什么都不要。</translation>
    </message>
    <message>
        <source>Greedy search forgets the moves that it has made, so a way that only looks nearer can lead it astray.</source>
        <translation>贪心搜索不记得已经走过的步数，所以只是看起来更近的路会把它引偏。</translation>
    </message>
    <message>
        <source>A plain queue finds the fewest moves, which is not the least cost once moves cost different amounts.</source>
        <translation>普通队列找到的是最少步数；各步代价不同时，这就不是最小代价了。</translation>
    </message>
    <message>
        <source>A page with a &quot;title&quot; has no &quot;text&quot; and no &quot;picture&quot;.</source>
        <translation>有 &quot;title&quot; 的页面不能再有 &quot;text&quot; 或 &quot;picture&quot;。</translation>
    </message>
    <message>
        <source>&quot;picture&quot; must be a PNG or JPEG file, written in base64.</source>
        <translation>&quot;picture&quot; 必须是用 base64 写出的 PNG 或 JPEG 文件。</translation>
    </message>
    <message>
        <source>Keep the maps that you changed in the lesson?</source>
        <translation>要保留你在课程中改过的地图吗？</translation>
    </message>
    <message>
        <source>They can join your own document.</source>
        <translation>它们可以加入你自己的文档。</translation>
    </message>
    <message>
        <source>&amp;Keep Them</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>Automatic: Twenty Seconds at Most</source>
        <translation>自动：最多二十秒</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>speed</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>✓ Best %1, with help</source>
        <translation>✓ 最佳 %1，借助了提示</translation>
    </message>
    <message>
        <source>This map has its ★.</source>
        <translation>这张地图已获得 ★。</translation>
    </message>
    <message>
        <source>No star this time: a hint or the solution was shown.</source>
        <translation>这次没有星星：已显示过提示或题解。</translation>
    </message>
    <message>
        <source>Some sentences are left out; reading them all takes %1 seconds.</source>
        <translation>省略了部分说明；全部读完需要 %1 秒。</translation>
    </message>
    <message>
        <source>Most sentences are left out; to have them all, choose fewer steps.</source>
        <translation>省略了大部分说明；要全部保留，请减少步数。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>On along the route, more quickly…</source>
        <translation>沿路线加速前进……</translation>
    </message>
    <message>
        <source>The search goes on in the same way, more quickly…</source>
        <translation>搜索照此继续，加速播放……</translation>
    </message>
    <message>
        <source>%1 expanded · at most %2 waiting</source>
        <translation>已扩展 %1 · 最多 %2 个等待</translation>
    </message>
    <message>
        <source>Only a GIF or an MP4 has a length, so --seconds does nothing.</source>
        <translation>只有 GIF 和 MP4 有时长，因此 --seconds 不起作用。</translation>
    </message>
    <message>
        <source>Turned, the selection would not fit on the map</source>
        <translation>选区旋转后会超出地图</translation>
    </message>
    <message>
        <source>Rotate or &amp;Mirror</source>
        <translation>旋转或镜像(&amp;M)</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>转到那里</translation>
    </message>
    <message>
        <source>Expose it</source>
        <translation>让它出错</translation>
    </message>
    <message>
        <source>Sheets %1 take %2: %3.</source>
        <translation>第 %1 张需要 %2：%3。</translation>
    </message>
    <message>
        <source>After each state stands its depth or cost.</source>
        <translation>每个状态后面是它的深度或代价。</translation>
    </message>
    <message>
        <source>The arrow leads from its parent&apos;s number.</source>
        <translation>箭头后面是父节点的序号。</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>parent</source>
        <translation>父节点</translation>
    </message>
    <message>
        <source>Its search takes %1 states, and a sheet has room for %2. Ask for only the first ones.</source>
        <translation>它的搜索要取出 %1 个状态，而练习纸只能容纳 %2 个。请只问前面的一部分。</translation>
    </message>
    <message>
        <source>Tick at least one question.</source>
        <translation>请至少勾选一道题。</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1，第 %2 页</translation>
    </message>
    <message>
        <source>Score, of %1</source>
        <translation>得分（满分 %1）</translation>
    </message>
    <message>
        <source>Stop after the first %1.</source>
        <translation>只写前 %1。</translation>
    </message>
    <message>
        <source>Stop where the sides meet.</source>
        <translation>写到两边相遇为止。</translation>
    </message>
    <message>
        <source>Stop at the target.</source>
        <translation>写到终点为止。</translation>
    </message>
    <message>
        <source>The small number is the estimate.</source>
        <translation>小字是估计值。</translation>
    </message>
    <message>
        <source>(1 point)</source>
        <translation>（1 分）</translation>
    </message>
    <message>
        <source>(%1 points)</source>
        <translation>（%1 分）</translation>
    </message>
    <message>
        <source>Write the states in the order in which they join the queue.</source>
        <translation>按入队的顺序写出各个状态。</translation>
    </message>
    <message>
        <source>Write the states in the order in which they are taken.</source>
        <translation>按被取出的顺序写出各个状态。</translation>
    </message>
    <message>
        <source>Fill in the queue&apos;s table. A parent is given by its number.</source>
        <translation>填写队列表。父节点用它的序号表示。</translation>
    </message>
    <message>
        <source>Fill in a row for each state that is taken. A parent is given by its number.</source>
        <translation>每取出一个状态，填写一行。父节点用它的序号表示。</translation>
    </message>
    <message>
        <source>As each state joins, write its depth in the visited array.</source>
        <translation>每个状态入队时，在 visited 数组中写下它的深度。</translation>
    </message>
    <message>
        <source>As each state is taken, write its distance from its own side.</source>
        <translation>每取出一个状态，写下它到自己这一边的距离。</translation>
    </message>
    <message>
        <source>As each state is taken, write the cost of the way by which it came.</source>
        <translation>每取出一个状态，写下到达它的那条路的代价。</translation>
    </message>
    <message>
        <source>Read the shortest route back from the target.</source>
        <translation>从终点倒推出最短路线。</translation>
    </message>
    <message>
        <source>Read back the route that the search has found.</source>
        <translation>倒推出搜索找到的路线。</translation>
    </message>
    <message>
        <source>--question takes order, table, visited or route, and then perhaps up to %1 points and %2 characters, as in &quot;route:5:Find the way out.&quot;</source>
        <translation>--question 的值是 order、table、visited 或 route，后面可以跟不超过 %1 的分值和不超过 %2 个字符的文字，例如 &quot;route:5:找出出路。&quot;</translation>
    </message>
    <message>
        <source>The answer key is in %1.</source>
        <translation>答案在 %1 中。</translation>
    </message>
    <message>
        <source>north</source>
        <translation>北</translation>
    </message>
    <message>
        <source>south</source>
        <translation>南</translation>
    </message>
    <message>
        <source>west</source>
        <translation>西</translation>
    </message>
    <message>
        <source>east</source>
        <translation>东</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>西北</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>东北</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>西南</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>东南</translation>
    </message>
    <message>
        <source>A cell is written (row, column), counting from %1.</source>
        <translation>格子写作 (行, 列)，从 %1 数起。</translation>
    </message>
    <message>
        <source>A cell is written (x, y), counting from %1, with y growing down.</source>
        <translation>格子写作 (x, y)，从 %1 数起，y 向下增大。</translation>
    </message>
    <message>
        <source>A cell is written (x, y), counting from %1, with y growing up.</source>
        <translation>格子写作 (x, y)，从 %1 数起，y 向上增大。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Con&amp;ventions…</source>
        <translation>约定(&amp;V)…</translation>
    </message>
    <message>
        <source>On top of the stack is %1</source>
        <translation>栈顶是 %1</translation>
    </message>
    <message>
        <source>From its bottom to its top, the stack is the route.</source>
        <translation>从栈底到栈顶就是路线。</translation>
    </message>
    <message>
        <source>Pop the dead end %1, and retreat to %2.</source>
        <translation>死路 %1 出栈，退回 %2。</translation>
    </message>
    <message>
        <source>Not pushed.</source>
        <translation>不入栈。</translation>
    </message>
    <message>
        <source>That has proved a dead end already. Not pushed.</source>
        <translation>那里已经证明是死路。不入栈。</translation>
    </message>
    <message>
        <source>That is on the stack already. Not pushed.</source>
        <translation>它已经在栈中。不入栈。</translation>
    </message>
    <message>
        <source>That is new, so it is pushed at once. The entry under it remembers its next move: %1.</source>
        <translation>这是新状态，立即入栈。它下面那一项记着下一个要试的走法：%1。</translation>
    </message>
    <message>
        <source>That is new, so it is pushed at once. The entry under it has no move left.</source>
        <translation>这是新状态，立即入栈。它下面那一项的走法已经试完。</translation>
    </message>
    <message>
        <source>It goes on with the move that it remembers: %1.</source>
        <translation>它从记下的走法接着试：%1。</translation>
    </message>
    <message>
        <source>It has no move left, so it is a dead end too.</source>
        <translation>它的走法已经试完，所以也是死路。</translation>
    </message>
    <message>
        <source>From %1, push %2 (%3).</source>
        <translation>从 %1 出发，%2 入栈（%3）。</translation>
    </message>
    <message>
        <source>From %1 no move leads to a new state, so it is a dead end (%2).</source>
        <translation>从 %1 出发到不了新状态，所以是死路（%2）。</translation>
    </message>
    <message>
        <source>There is no way on from %1, so it will be popped.</source>
        <translation>从 %1 已无路可走，它将出栈。</translation>
    </message>
    <message>
        <source>The retreat has ended at %1, which still had a way on.</source>
        <translation>后退到 %1 为止，那里还有路可走。</translation>
    </message>
    <message>
        <source>Row %1 has the parent −1, so it is the start. Turned round, these rows are the route: %2.</source>
        <translation>第 %1 行的父节点是 −1，所以它是起点。把这些行倒过来就是路线：%2。</translation>
    </message>
    <message>
        <source>It takes %1.</source>
        <translation>共 %1。</translation>
    </message>
    <message>
        <source>Now follow the parents back from row %1.</source>
        <translation>现在从第 %1 行起沿父节点往回找。</translation>
    </message>
    <message>
        <source>Row %1 has the parent %2. So the route comes to %3 from the state in row %2: %4.</source>
        <translation>第 %1 行的父节点是 %2。所以路线上 %3 的前一个状态在第 %2 行：%4。</translation>
    </message>
    <message>
        <source>retreat</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>dead end</source>
        <translation>死路</translation>
    </message>
    <message>
        <source>route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>next: %1</source>
        <translation>下一个：%1</translation>
    </message>
    <message>
        <source>no move left</source>
        <translation>已试完</translation>
    </message>
    <message>
        <source>the route, and each next move</source>
        <translation>当前路线和各自的下一个走法</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>start</source>
        <comment>a row of the table</comment>
        <translation>起点</translation>
    </message>
    <message>
        <source>front, back</source>
        <translation>队首、队尾</translation>
    </message>
    <message>
        <source>bettered</source>
        <translation>已被取代</translation>
    </message>
    <message>
        <source>index</source>
        <translation>下标</translation>
    </message>
    <message>
        <source>state</source>
        <comment>a column</comment>
        <translation>状态</translation>
    </message>
    <message>
        <source>cost</source>
        <comment>a column</comment>
        <translation>代价</translation>
    </message>
    <message>
        <source>A race, bidirectional search and backtracking have no table.</source>
        <translation>比赛、双向搜索和回溯法没有队列表。</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>回溯法</translation>
    </message>
    <message>
        <source>Backtracking takes the first move that leads to a new state, and retreats from a dead end.</source>
        <translation>回溯法沿第一个通向新状态的方向前进，遇到死路就后退。</translation>
    </message>
    <message>
        <source>%1 joins and counts as the goal, so the answer is %2.</source>
        <translation>%1 入队时被当作终点，所以答案是%2。</translation>
    </message>
    <message>
        <source>%1, and try each move from it.</source>
        <translation>%1，并尝试它的每一种移动。</translation>
    </message>
    <message>
        <source>Test it as it joins %1</source>
        <translation>在它加入%1时就检查</translation>
    </message>
    <message>
        <source>Stop as soon as the target joins, and write it last.</source>
        <translation>终点一加入就停止，并把它写在最后。</translation>
    </message>
    <message>
        <source>They part at state %1, where %2 takes %3 and %4 takes %5.</source>
        <translation>它们在第 %1 个状态处分开：%2 取出 %3，而 %4 取出 %5。</translation>
    </message>
    <message>
        <source>Click each question mark, type the least cost of getting there, and press Enter.</source>
        <translation>单击每个问号，输入到达那里的最小代价，再按 Enter。</translation>
    </message>
    <message>
        <source>A puzzle to search by hand has at most %1.</source>
        <translation>手工搜索的谜题最多只能有 %1。</translation>
    </message>
    <message>
        <source>This exercise needs a map of cells.</source>
        <translation>这个练习需要由格子组成的地图。</translation>
    </message>
    <message>
        <source>Backwards from %1: a move leads here from %2.</source>
        <translation>从 %1 反向搜索：从 %2 走一步可以到这里。</translation>
    </message>
    <message>
        <source>it has no moves</source>
        <translation>它无路可走</translation>
    </message>
    <message>
        <source>The order of visits is %1.</source>
        <translation>访问顺序是 %1。</translation>
    </message>
    <message>
        <source>The edges by which they were found are the search tree.</source>
        <translation>发现它们时走过的边构成搜索树。</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>没有终点</translation>
    </message>
    <message>
        <source>With no target there is no winner: only the order and the tree differ.</source>
        <translation>没有终点就没有胜负：不同的只是访问顺序和树。</translation>
    </message>
    <message>
        <source>As in the textbook</source>
        <translation>对照教材</translation>
    </message>
    <message>
        <source>Sheets %1</source>
        <translation>练习纸 %1</translation>
    </message>
    <message>
        <source>The target is %1.</source>
        <translation>终点是 %1。</translation>
    </message>
    <message>
        <source>Go on until nothing waits.</source>
        <translation>一直做到没有等待的状态为止。</translation>
    </message>
    <message>
        <source>Click where to go, or choose a move below or by its number key.</source>
        <translation>单击要去的地方，或在下方选择走法，也可以按对应的数字键。</translation>
    </message>
    <message>
        <source>target</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>走法 %1</translation>
    </message>
    <message>
        <source>Turn the Card</source>
        <translation>翻转卡片</translation>
    </message>
    <message>
        <source>They part at the outline, where the right search says “%1” and the wrong one “%2”</source>
        <translation>它们在加框处分开：正确的搜索是“%1”，错误的是“%2”</translation>
    </message>
    <message>
        <source>With that change there is no route at all. Try another edge.</source>
        <translation>这样修改后就无解了。换一条边试试。</translation>
    </message>
    <message>
        <source>With that change the shortest route takes %1, as drawn. Try another edge.</source>
        <translation>这样修改后，最短路线需要 %1，如图所示。换一条边试试。</translation>
    </message>
    <message>
        <source>With the edge from %1 to %2 removed, the shortest route takes %3.</source>
        <translation>删去从 %1 到 %2 的边后，最短路线需要 %3。</translation>
    </message>
    <message>
        <source>With the edge from %1 to %2 added, the shortest route takes %3.</source>
        <translation>加上从 %1 到 %2 的边后，最短路线需要 %3。</translation>
    </message>
    <message>
        <source>A model answer: remove the edge from %1 to %2.</source>
        <translation>参考答案：删去从 %1 到 %2 的边。</translation>
    </message>
    <message>
        <source>A model answer: add the edge from %1 to %2.</source>
        <translation>参考答案：加上从 %1 到 %2 的边。</translation>
    </message>
    <message>
        <source>Add or remove one edge so that the shortest route takes exactly %1. Click the vertex where it begins, and then the one where it ends.</source>
        <translation>添加或删去一条边，使最短路线恰好为 %1。先点击它的起始顶点，再点击它的终止顶点。</translation>
    </message>
    <message>
        <source>This exercise needs a map of cells, or a graph with a target.</source>
        <translation>这个练习需要格子地图，或者有终点的图。</translation>
    </message>
    <message>
        <source>No single tile or edge changes this map&apos;s answer.</source>
        <translation>只改一个格子或一条边，都不能改变这张地图的答案。</translation>
    </message>
    <message>
        <source>One tile or edge changes the answer only if it opens a better route, or closes all of the best ones.</source>
        <translation>一个格子或一条边，只有打通了更好的路线，或者堵住了所有最好的路线，才会改变答案。</translation>
    </message>
    <message>
        <source>&amp;North</source>
        <translation>北(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;South</source>
        <translation>南(&amp;S)</translation>
    </message>
    <message>
        <source>Wes&amp;t</source>
        <translation>西(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;East</source>
        <translation>东(&amp;E)</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>a move with no way back</source>
        <translation>无法撤回的走法</translation>
    </message>
    <message>
        <source>A race has no code, layers or flood.</source>
        <translation>竞赛中没有代码、访问数组和全图搜索。</translation>
    </message>
    <message>
        <source>That is the way out.</source>
        <translation>这就是出口。</translation>
    </message>
    <message>
        <source>They have met.</source>
        <translation>两人会合了。</translation>
    </message>
    <message>
        <source>The scan is over. It has met %1, and the largest has the size %2.</source>
        <translation>扫描结束，共找到 %1，最大的有 %2 格。</translation>
    </message>
    <message>
        <source>The scan is over. It has met %1, by size: %2.</source>
        <translation>扫描结束，共找到 %1，大小依次为 %2。</translation>
    </message>
    <message>
        <source>The scan comes to %1, which no search has met: region %2 begins there.</source>
        <translation>扫描来到还没被搜到的 %1：第 %2 个连通块从这里开始。</translation>
    </message>
    <message>
        <source>Region %1 is complete, and its size is %2.</source>
        <translation>第 %1 个连通块已找全，共 %2 格。</translation>
    </message>
    <message>
        <source>Both searches are over, and no target was reached by both.</source>
        <translation>两次搜索都结束了，没有哪个终点两人都能到达。</translation>
    </message>
    <message>
        <source>Both searches are over. The least sum is %1, at %2.</source>
        <translation>两次搜索都结束了。最小的和是 %1，在 %2。</translation>
    </message>
    <message>
        <source>1 region</source>
        <translation>1 个连通块</translation>
    </message>
    <message>
        <source>%1 regions</source>
        <translation>%1 个连通块</translation>
    </message>
    <message>
        <source>Exercises that courses set</source>
        <translation>课程里的常见题</translation>
    </message>
    <message>
        <source>Add a Twist</source>
        <translation>添加变体</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Open Its &amp;Example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Add to This Map</source>
        <translation>添加到当前地图(&amp;A)</translation>
    </message>
    <message>
        <source>Remove this twist</source>
        <translation>移除这个变体</translation>
    </message>
    <message>
        <source>Remove a Twist</source>
        <translation>移除变体</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Change the Storeys</source>
        <translation>更改楼层</translation>
    </message>
    <message>
        <source>Click a cell, and walk with the arrow keys: all that you can reach is one region.</source>
        <translation>点一个格子，再用方向键走：能走到的格子都属于同一个连通块。</translation>
    </message>
    <message>
        <source>size %1</source>
        <translation>%1 格</translation>
    </message>
    <message>
        <source>Storey %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>number = moves from the first cell, or a finished region</source>
        <translation>数字 = 距首格的步数，或已找全的连通块编号</translation>
    </message>
    <message>
        <source>Add a Tw&amp;ist…</source>
        <translation>添加变体(&amp;I)…</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Along an arrow</source>
        <translation>顺着箭头</translation>
    </message>
    <message>
        <source>Any other way</source>
        <translation>其他方向</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>An arrow can only be left its own way, which costs %1.</source>
        <translation>只能顺着箭头离开，代价为 %1。</translation>
    </message>
    <message>
        <source>Leaving an arrow its own way costs %1, and any other way %2.</source>
        <translation>顺着箭头离开代价为 %1，其他方向为 %2。</translation>
    </message>
    <message>
        <source>Arrow %1</source>
        <translation>箭头 %1</translation>
    </message>
    <message>
        <source>wrong way</source>
        <translation>方向不对</translation>
    </message>
    <message>
        <source>Go %1 from %2: its arrow points another way.</source>
        <translation>从 %2 向%1走：箭头指向别处。</translation>
    </message>
    <message>
        <source>A box</source>
        <translation>推箱子</translation>
    </message>
    <message>
        <source>What counts</source>
        <translation>计数方式</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>pushes</source>
        <translation>推动次数</translation>
    </message>
    <message>
        <source>Push the box onto a target; only pushes count.</source>
        <translation>把箱子推到终点，只计推动次数。</translation>
    </message>
    <message>
        <source>Push the box onto a target.</source>
        <translation>把箱子推到终点。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>box at %1</source>
        <translation>箱子在 %1</translation>
    </message>
    <message>
        <source>This cell was visited before, but with the box elsewhere.</source>
        <translation>这个格子之前访问过，但箱子在别处。</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>推不动</translation>
    </message>
    <message>
        <source>Go %1 from %2: the box cannot be pushed that way.</source>
        <translation>从 %2 向%1走：箱子推不过去。</translation>
    </message>
    <message>
        <source>Go %1 from %2, and push the box to %3.</source>
        <translation>从 %2 向%1走，把箱子推到 %3。</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>墙角</translation>
    </message>
    <message>
        <source>A diagonal passes</source>
        <translation>斜走可擦过</translation>
    </message>
    <message>
        <source>no wall</source>
        <translation>不擦墙</translation>
    </message>
    <message>
        <source>one wall</source>
        <translation>一面墙</translation>
    </message>
    <message>
        <source>any walls</source>
        <translation>任意墙</translation>
    </message>
    <message>
        <source>A diagonal move may not cut a wall&apos;s corner.</source>
        <translation>斜着走不能切过墙角。</translation>
    </message>
    <message>
        <source>A diagonal move may not squeeze between two walls.</source>
        <translation>斜着走不能从两面墙之间挤过。</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>墙角</translation>
    </message>
    <message>
        <source>Go %1 from %2: that would cut a corner.</source>
        <translation>从 %2 向%1走：这样会切过墙角。</translation>
    </message>
    <message>
        <source>This cell was visited before, but with another count.</source>
        <translation>这个格子之前访问过，但计数不同。</translation>
    </message>
    <message>
        <source>Walls to break</source>
        <translation>破墙</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>破墙次数</translation>
    </message>
    <message>
        <source>Entering a brick wall takes a break, of which the walker has %1.</source>
        <translation>进入砖墙要用掉一次破墙机会，行人共有 %1 次。</translation>
    </message>
    <message>
        <source>Brick wall</source>
        <translation>砖墙</translation>
    </message>
    <message>
        <source>1 break left</source>
        <translation>还能破墙 1 次</translation>
    </message>
    <message>
        <source>%1 breaks left</source>
        <translation>还能破墙 %1 次</translation>
    </message>
    <message>
        <source>no break left</source>
        <translation>不能再破墙</translation>
    </message>
    <message>
        <source>Go %1 from %2: no break is left for the wall at %3.</source>
        <translation>从 %2 向%1走：已没有机会打破 %3 的墙。</translation>
    </message>
    <message>
        <source>Go %1 from %2, and break the wall at %3: %4.</source>
        <translation>从 %2 向%1走，打破 %3 的墙：%4。</translation>
    </message>
    <message>
        <source>A few jumps</source>
        <translation>有限次跳跃</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>跳跃次数</translation>
    </message>
    <message>
        <source>A jump is</source>
        <translation>跳法</translation>
    </message>
    <message>
        <source>a knight&apos;s</source>
        <translation>马步</translation>
    </message>
    <message>
        <source>diagonal</source>
        <translation>斜走</translation>
    </message>
    <message>
        <source>two cells</source>
        <translation>直跳两格</translation>
    </message>
    <message>
        <source>The walker may also jump over anything, and has %1 of those moves.</source>
        <translation>行人还可以越过任何东西跳跃，共 %1 次。</translation>
    </message>
    <message>
        <source>1 jump left</source>
        <translation>还能跳 1 次</translation>
    </message>
    <message>
        <source>%1 jumps left</source>
        <translation>还能跳 %1 次</translation>
    </message>
    <message>
        <source>no jump left</source>
        <translation>不能再跳</translation>
    </message>
    <message>
        <source>Jump %1 from %2: no jump is left.</source>
        <translation>从 %2 向%1跳：跳跃次数已用完。</translation>
    </message>
    <message>
        <source>Jump %1 from %2 to %3: %4.</source>
        <translation>从 %2 向%1跳到 %3：%4。</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>燃料</translation>
    </message>
    <message>
        <source>A full tank</source>
        <translation>油箱容量</translation>
    </message>
    <message>
        <source>Least on arriving</source>
        <translation>到达时至少剩</translation>
    </message>
    <message>
        <source>Each move burns 1 of the %1 in the tank and must leave at least %2, and a pump fills it again.</source>
        <translation>油箱容量为 %1，每步消耗 1，且至少要剩 %2；加油站会把它加满。</translation>
    </message>
    <message>
        <source>Pump</source>
        <translation>加油站</translation>
    </message>
    <message>
        <source>fuel %1</source>
        <translation>燃料 %1</translation>
    </message>
    <message>
        <source>no fuel</source>
        <translation>燃料不足</translation>
    </message>
    <message>
        <source>Go %1 from %2: too little fuel would be left.</source>
        <translation>从 %2 向%1走：剩下的燃料不够。</translation>
    </message>
    <message>
        <source>Go %1 from %2 to %3, and fill up: %4.</source>
        <translation>从 %2 向%1走到 %3，加满油：%4。</translation>
    </message>
    <message>
        <source>Way out</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Step off the board</source>
        <translation>须走出棋盘</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>The start counts</source>
        <translation>起点也算</translation>
    </message>
    <message>
        <source>Step off the board, anywhere.</source>
        <translation>从任意位置走出棋盘。</translation>
    </message>
    <message>
        <source>Reach any cell on the edge.</source>
        <translation>到达边界上的任意格子。</translation>
    </message>
    <message>
        <source>The start is no way out.</source>
        <translation>起点不算出口。</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>已出界</translation>
    </message>
    <message>
        <source>Go %1 from %2, off the board.</source>
        <translation>从 %2 向%1走，走出棋盘。</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Faces at first</source>
        <translation>初始朝向</translation>
    </message>
    <message>
        <source>A turn costs</source>
        <translation>转弯代价</translation>
    </message>
    <message>
        <source>The walker only goes forward, and a quarter turn costs %1.</source>
        <translation>行人只能向前走，每转 90° 代价为 %1。</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>前</translation>
    </message>
    <message>
        <source>turn left</source>
        <translation>左转</translation>
    </message>
    <message>
        <source>turn right</source>
        <translation>右转</translation>
    </message>
    <message>
        <source>Turn left at %1, to face %2.</source>
        <translation>在 %1 左转，改为朝%2。</translation>
    </message>
    <message>
        <source>Turn right at %1, to face %2.</source>
        <translation>在 %1 右转，改为朝%2。</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>Fire spares</source>
        <translation>火烧不到</translation>
    </message>
    <message>
        <source>only stone</source>
        <translation>仅石板</translation>
    </message>
    <message>
        <source>targets too</source>
        <translation>石板和终点</translation>
    </message>
    <message>
        <source>Fire spreads a cell a minute, and the walker must get to each cell before it.</source>
        <translation>火每分钟蔓延一格，行人到达每个格子都必须比火早。</translation>
    </message>
    <message>
        <source>Stone, which does not burn</source>
        <translation>石板（不会着火）</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>The fire is searched first, from all its sources at once. That gives the minute at which it comes to each cell.</source>
        <translation>先从所有火源同时搜索火，得到它到达每个格子的时刻。</translation>
    </message>
    <message>
        <source>Now the walker sets out. The red numbers are the fire&apos;s minutes, and it must be earlier.</source>
        <translation>现在行人出发。红色数字是火到达的时刻，行人必须更早。</translation>
    </message>
    <message>
        <source>too late</source>
        <translation>来不及</translation>
    </message>
    <message>
        <source>no fire</source>
        <translation>烧不到</translation>
    </message>
    <message>
        <source>Go %1 from %2: the fire is at %3 by then.</source>
        <translation>从 %2 向%1走：那时火已经烧到 %3。</translation>
    </message>
    <message>
        <source>Fire spreads only to the four cells beside it.</source>
        <translation>火只向相邻的四个格子蔓延。</translation>
    </message>
    <message>
        <source>The fire spreads %1 from %2 to %3.</source>
        <translation>火从 %2 向%1蔓延到 %3。</translation>
    </message>
    <message>
        <source>The fire cannot spread %1 from %2.</source>
        <translation>火无法从 %2 向%1蔓延。</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Climb at most</source>
        <translation>最多登高</translation>
    </message>
    <message>
        <source>Drop at most</source>
        <translation>最多下降</translation>
    </message>
    <message>
        <source>A move may climb at most %1, and drop any way.</source>
        <translation>每步最多登高 %1，下降不限。</translation>
    </message>
    <message>
        <source>A move may climb at most %1, and drop at most %2.</source>
        <translation>每步最多登高 %1，最多下降 %2。</translation>
    </message>
    <message>
        <source>Height %1</source>
        <translation>高度 %1</translation>
    </message>
    <message>
        <source>too high</source>
        <translation>太高</translation>
    </message>
    <message>
        <source>too deep</source>
        <translation>太深</translation>
    </message>
    <message>
        <source>Go %1 from %2: from height %3 to %4 is too steep a climb.</source>
        <translation>从 %2 向%1走：从高度 %3 到 %4 太陡，爬不上去。</translation>
    </message>
    <message>
        <source>Go %1 from %2: from height %3 to %4 is too deep a drop.</source>
        <translation>从 %2 向%1走：从高度 %3 到 %4 落差太大。</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰面</translation>
    </message>
    <message>
        <source>Ice is</source>
        <translation>冰面范围</translation>
    </message>
    <message>
        <source>where drawn</source>
        <translation>画出的格子</translation>
    </message>
    <message>
        <source>all floor</source>
        <translation>所有地面</translation>
    </message>
    <message>
        <source>A slide costs</source>
        <translation>滑行代价</translation>
    </message>
    <message>
        <source>one move</source>
        <translation>算一步</translation>
    </message>
    <message>
        <source>its cells</source>
        <translation>按格数</translation>
    </message>
    <message>
        <source>On ice the walker slides until it is stopped, and pays for each cell.</source>
        <translation>行人在冰面上会一直滑到被挡住，每格都计代价。</translation>
    </message>
    <message>
        <source>On ice the walker slides until it is stopped, all in one move.</source>
        <translation>行人在冰面上会一直滑到被挡住，整段只算一步。</translation>
    </message>
    <message>
        <source>Go %1 from %2, and slide all the way to %3.</source>
        <translation>从 %2 向%1走，一直滑到 %3。</translation>
    </message>
    <message>
        <source>A meeting</source>
        <translation>会合</translation>
    </message>
    <message>
        <source>Two walkers must come to the same target, and their costs are added.</source>
        <translation>两个行人要到达同一个终点，代价相加。</translation>
    </message>
    <message>
        <source>first walker</source>
        <translation>第一个行人</translation>
    </message>
    <message>
        <source>second walker</source>
        <translation>第二个行人</translation>
    </message>
    <message>
        <source>The first walker&apos;s search floods the whole map, to learn its cost to every target.</source>
        <translation>第一个行人的搜索遍历整张地图，求出到每个终点的代价。</translation>
    </message>
    <message>
        <source>Now the second walker&apos;s search does the same, and each target adds the two costs.</source>
        <translation>现在第二个行人也搜索一遍，每个终点把两人的代价相加。</translation>
    </message>
    <message>
        <source>wait for the other</source>
        <translation>等另一个人</translation>
    </message>
    <message>
        <source>no target</source>
        <translation>不是终点</translation>
    </message>
    <message>
        <source>The first walker waits at %1, and the second sets out from %2.</source>
        <translation>第一个行人在 %1 等候，第二个从 %2 出发。</translation>
    </message>
    <message>
        <source>Only the first walker waits for the other, and only on a target.</source>
        <translation>只有第一个行人需要等候，而且只能在终点等。</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Entering a portal lands on its twin.</source>
        <translation>进入传送门会到达与它配对的那一个。</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>传送门 %1</translation>
    </message>
    <message>
        <source>Go %1 from %2 into portal %3, and come out at %4.</source>
        <translation>从 %2 向%1走进传送门 %3，从 %4 出来。</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>连通块</translation>
    </message>
    <message>
        <source>Storeys</source>
        <translation>楼层</translation>
    </message>
    <message>
        <source>A move may also go to the same cell one storey up or down.</source>
        <translation>还可以走到上一层或下一层的同一个格子。</translation>
    </message>
    <message>
        <source>upstairs</source>
        <translation>楼上</translation>
    </message>
    <message>
        <source>downstairs</source>
        <translation>楼下</translation>
    </message>
    <message>
        <source>Go %1 from %2: there is no such storey.</source>
        <translation>从 %2 向%1走：没有这一层。</translation>
    </message>
    <message>
        <source>Regions have no walker, so they cannot have keys, doors, a heading, a counter, ice, a box, portals or fire.</source>
        <translation>数连通块时没有行人，所以不能有钥匙、门、朝向、计数器、冰面、箱子、传送门或火。</translation>
    </message>
    <message>
        <source>A walker with a heading only goes forward, so it cannot move diagonally or jump.</source>
        <translation>有朝向的行人只能向前走，所以不能斜走或跳跃。</translation>
    </message>
    <message>
        <source>The box must get to a target, so its map cannot have another goal.</source>
        <translation>箱子必须推到终点，所以这张地图不能有别的目标。</translation>
    </message>
    <message>
        <source>A box cannot be pushed through portals, or by a knight.</source>
        <translation>箱子不能推过传送门，也不能用马步来推。</translation>
    </message>
    <message>
        <source>Two walkers have two clocks, so a meeting cannot have fire.</source>
        <translation>两个行人各有各的时间，所以会合不能与火同时使用。</translation>
    </message>
    <message>
        <source>A map with a box must have exactly one.</source>
        <translation>有箱子的地图必须恰好有一个箱子。</translation>
    </message>
    <message>
        <source>A meeting needs exactly two starts.</source>
        <translation>会合需要恰好两个起点。</translation>
    </message>
    <message>
        <source>A portal must have exactly one twin, with the same letter.</source>
        <translation>每个传送门必须恰好有一个字母相同的配对。</translation>
    </message>
    <message>
        <source>These twists together have too many states; use fewer keys, a smaller counter or a smaller map.</source>
        <translation>这些变体合在一起状态太多；请减少钥匙、调小计数器或缩小地图。</translation>
    </message>
    <message>
        <source>A meeting needs the least cost of each walker, which it does not find.</source>
        <translation>会合需要每个行人的最小代价，而它求不出。</translation>
    </message>
    <message>
        <source>Regions have no costs to put in order.</source>
        <translation>连通块没有需要排序的代价。</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>The map has no start.</source>
        <translation>地图没有起点。</translation>
    </message>
    <message>
        <source>The map has no target.</source>
        <translation>地图没有终点。</translation>
    </message>
    <message>
        <source>The map has more than one start; click the one to keep.</source>
        <translation>地图有多个起点；请点击要保留的那个。</translation>
    </message>
    <message>
        <source>The map has more than one target; click the one to keep.</source>
        <translation>地图有多个终点；请点击要保留的那个。</translation>
    </message>
    <message>
        <source>A switch has no link; drag from it to a bridge.</source>
        <translation>有开关没有连接；请从它拖到一座桥。</translation>
    </message>
    <message>
        <source>A splitter needs two cells for its cubes; drag from it to each.</source>
        <translation>分裂器需要两个格子来放立方体；请从它分别拖到这两格。</translation>
    </message>
    <message>
        <source>A link has lost its tile; draw that again, or remove the link.</source>
        <translation>有连接失去了它的格子；请重新画上，或删除这条连接。</translation>
    </message>
    <message>
        <source>With its border, the map is larger than the judge&apos;s %1.</source>
        <translation>加上边框后，地图超过了评测系统的上限 %1。</translation>
    </message>
    <message>
        <source>The map is larger than the judge&apos;s %1.</source>
        <translation>地图超过了评测系统的上限 %1。</translation>
    </message>
    <message>
        <source>the titles</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>the notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>unfinished maps</source>
        <translation>未完成的地图</translation>
    </message>
    <message>
        <source>maps of another puzzle than the first that fits</source>
        <translation>与第一张可保存的地图不属于同一题目的地图</translation>
    </message>
    <message>
        <source>every map but one: the one that is shown, if it fits</source>
        <translation>除一张以外的所有地图：如果合适，保留正在显示的那张</translation>
    </message>
    <message>
        <source>the start and the target</source>
        <translation>起点和终点</translation>
    </message>
    <message>
        <source>the links of switches</source>
        <translation>开关的连接</translation>
    </message>
    <message>
        <source>what lies under the start, the target and keys</source>
        <translation>起点、终点和钥匙下面的内容</translation>
    </message>
    <message>
        <source>graphs and other puzzles with no map</source>
        <translation>图和其他没有地图的谜题</translation>
    </message>
    <message>
        <source>which puzzle this is, since no tile tells</source>
        <translation>题目类型（从地块上看不出来）</translation>
    </message>
    <message>
        <source>%1 needs &quot;%2&quot;, set up as its input can say.</source>
        <translation>%1 需要“%2”，且设置必须能用它的输入格式表示。</translation>
    </message>
    <message>
        <source>%1 has other rules: those of &quot;%2&quot;, with four moves and a target.</source>
        <translation>%1 的规则不同：它用的是“%2”的规则，四个方向，一个终点。</translation>
    </message>
    <message>
        <source>%1 needs a dungeon with the moves &quot;%2&quot; and the goal &quot;%3&quot;.</source>
        <translation>%1 需要走法为“%2”、目标为“%3”的地牢。</translation>
    </message>
    <message>
        <source>%1 cannot write all of this map&apos;s tiles. It has only these: %2</source>
        <translation>%1 无法写出这张地图的所有格子。它只有这些：%2</translation>
    </message>
    <message>
        <source>In %1 the start is the first corner, and the target the last.</source>
        <translation>在 %1 中，起点在左上角，终点在右下角。</translation>
    </message>
    <message>
        <source>This map has too many or too few starts or targets for %1.</source>
        <translation>对 %1 来说，这张地图的起点或终点太多或太少。</translation>
    </message>
    <message>
        <source>This map breaks a promise that %1 makes about its input.</source>
        <translation>这张地图违反了 %1 对输入的约定。</translation>
    </message>
    <message>
        <source>The maps of %1 are square, with sides from %2 to %3.</source>
        <translation>%1 的地图是正方形，边长从 %2 到 %3。</translation>
    </message>
    <message>
        <source>The maps of %1 have sides from %2 to %3.</source>
        <translation>%1 的地图边长从 %2 到 %3。</translation>
    </message>
    <message>
        <source>A map of %1 has no room for a start and a target inside its border.</source>
        <translation>%1 的地图在边框内放不下起点和终点。</translation>
    </message>
    <message>
        <source>A map of %1 has no room for a start and a target.</source>
        <translation>%1 的地图放不下起点和终点。</translation>
    </message>
    <message>
        <source>So many maps of %1 would take more than 256 MiB. Ask for fewer.</source>
        <translation>这么多张 %1 的地图会超过 256 MiB。请减少数量。</translation>
    </message>
    <message>
        <source>No map of %1 can take so many moves: it has too few states.</source>
        <translation>%1 的地图状态太少，不可能需要这么多步。</translation>
    </message>
    <message>
        <source>That mistake belongs to another puzzle.</source>
        <translation>这个常见错误属于另一道题目。</translation>
    </message>
    <message>
        <source>That mistake swells the queue but never changes the answer, so no map can expose it.</source>
        <translation>这个常见错误只会让队列膨胀，不会改变答案，所以没有地图能让它答错。</translation>
    </message>
    <message>
        <source>This puzzle needs more room to turn than a perfect maze has. Try corridors.</source>
        <translation>完美迷宫的通道太窄，这种谜题无法转弯。请改用走廊。</translation>
    </message>
    <message>
        <source>A perfect maze can only be asked for any route, or for so many moves.</source>
        <translation>完美迷宫只能要求有路可走，或指定步数。</translation>
    </message>
    <message>
        <source>No such map of %1 was found, and there may be none. Try a larger size.</source>
        <translation>没有找到符合要求的 %1 地图，也可能并不存在。试试更大的尺寸。</translation>
    </message>
    <message>
        <source>Map %1</source>
        <translation>地图 %1</translation>
    </message>
    <message>
        <source>--size must be like 12x17, with each side from 1 to %1.</source>
        <translation>--size 应形如 12x17，每边在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>An input of %1 holds one case. For more, use other seeds.</source>
        <translation>%1 的一份输入只含一组数据。如需更多，请换用其他种子。</translation>
    </message>
    <message>
        <source>a dungeon&apos;s moves, goal and other settings, its storeys and its heights</source>
        <translation>地牢的走法、目标和其他设置，以及楼层和高度</translation>
    </message>
    <message>
        <source>the conventions, such as the order of moves</source>
        <translation>约定，例如移动的顺序</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1 of the map: %2.</source>
        <translation>地图的%1：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a text such as: %2.</source>
        <translation>“%1”的值应是文本，例如：%2。</translation>
    </message>
    <message>
        <source>Under these rules, that mistake cannot change the answer.</source>
        <translation>在这些规则下，这个错误不会改变答案。</translation>
    </message>
    <message>
        <source>So many storeys of %1 do not fit on one map. Ask for fewer.</source>
        <translation>一张地图放不下这么多 %1 的楼层。请减少层数。</translation>
    </message>
    <message>
        <source>The last round is over, and the answer is %1.</source>
        <translation>最后一轮结束，答案是 %1。</translation>
    </message>
    <message>
        <source>This mistake needs a map with the twist that it is about.</source>
        <translation>这个错误需要带有相应变化规则的地图。</translation>
    </message>
    <message>
        <source>Only a dungeon has twists, and a choice of moves and of goal.</source>
        <translation>只有地牢才有变化规则，并可选择走法和目标。</translation>
    </message>
    <message>
        <source>The rows cannot be shared out among so many storeys.</source>
        <translation>这些行无法平均分成这么多层。</translation>
    </message>
    <message>
        <source>Use the arrow keys and 1 or 2, or click.</source>
        <translation>用方向键和 1、2 键，或者点击。</translation>
    </message>
    <message>
        <source>with the box at %1</source>
        <translation>（箱子在 %1）</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>on fire</source>
        <translation>（火）</translation>
    </message>
    <message>
        <source>for the first walker</source>
        <translation>（第一个行人）</translation>
    </message>
    <message>
        <source>for the second walker</source>
        <translation>（第二个行人）</translation>
    </message>
    <message>
        <source>Own estimate</source>
        <translation>自带的估价</translation>
    </message>
    <message>
        <source>No estimate</source>
        <translation>不用估价</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>曼哈顿距离</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>直线距离</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <comment>an estimate</comment>
        <translation>对角距离</translation>
    </message>
    <message>
        <source>Every estimate is 0, so nothing leads this search.</source>
        <translation>所有估价都是 0，所以搜索没有方向。</translation>
    </message>
    <message>
        <source>%1: the map is too large to tell where that is too high.</source>
        <translation>%1：地图太大，无法算出它在哪里偏高。</translation>
    </message>
    <message>
        <source>%1 is above the true cost at %2.</source>
        <translation>%1 在 %2上高于真实代价。</translation>
    </message>
    <message>
        <source>%1 is nowhere above the true cost.</source>
        <translation>%1 处处不高于真实代价。</translation>
    </message>
    <message>
        <source>The estimate is nowhere too high, and the best route has %1.</source>
        <translation>估价处处不偏高，最优路线为 %1。</translation>
    </message>
    <message>
        <source>The next state has another priority than %1. With this estimate it may even be a lower one.</source>
        <translation>下一个状态的优先级不再是 %1。用这种估价，它甚至可能更低。</translation>
    </message>
    <message>
        <source>That is cheaper than its cost of %1, but it has left the queue and is not taken again.</source>
        <translation>这比它原来的代价 %1 更小，但它已经出队，不会再被取出。</translation>
    </message>
    <message>
        <source>estimate too high</source>
        <translation>估价偏高</translation>
    </message>
    <message>
        <source>best route</source>
        <translation>最优路线</translation>
    </message>
    <message>
        <source>Weight of the Estimate</source>
        <translation>估价的权重</translation>
    </message>
    <message>
        <source>&amp;Multiply it by:</source>
        <translation>乘以(&amp;M)：</translation>
    </message>
    <message>
        <source>Choose the Esti&amp;mate</source>
        <translation>选择估价(&amp;M)</translation>
    </message>
    <message>
        <source>%1 needs a dungeon with just these settings: %2</source>
        <translation>%1 需要恰好具有这些设置的地牢：%2</translation>
    </message>
    <message>
        <source>This route has %1. On the best route, %2 still waits: its estimate is %3, but the truth is %4.</source>
        <translation>这条路线为 %1。最优路线上的 %2 还在等待：它的估价是 %3，而真实代价是 %4。</translation>
    </message>
    <message>
        <source>Count the separate regions of floor.</source>
        <translation>数一数互不相连的连通块。</translation>
    </message>
    <message>
        <source>The map&apos;s goal must be a target, and it cannot have fire, storeys or a heading.</source>
        <translation>地图的目标必须是终点，而且不能有火、楼层或朝向。</translation>
    </message>
    <message>
        <source>&amp;Weight…</source>
        <translation>权重(&amp;W)…</translation>
    </message>
    <message>
        <source>other floors</source>
        <translation>其他各层</translation>
    </message>
    <message>
        <source>expanded</source>
        <translation>已扩展</translation>
    </message>
    <message>
        <source>waiting at most</source>
        <translation>最多等待</translation>
    </message>
    <message>
        <source>It tries the moves in another order, which is harmless.</source>
        <translation>它尝试移动的顺序不同，但这无害。</translation>
    </message>
    <message>
        <source>On this map that is harmless: it costs time, and the answer is right.</source>
        <translation>在这张地图上这无害：只是多花时间，答案是对的。</translation>
    </message>
    <message>
        <source>headers that it does not include</source>
        <translation>未包含的头文件</translation>
    </message>
    <message>
        <source>C++, for a file named as C</source>
        <translation>把 C 文件按 C++ 编译</translation>
    </message>
    <message>
        <source>it also prints prompts or lines for debugging</source>
        <translation>还输出了提示语或调试信息</translation>
    </message>
    <message>
        <source>it prints the route backwards</source>
        <translation>路线的输出顺序反了</translation>
    </message>
    <message>
        <source>it swaps each row and column</source>
        <translation>行和列写反了</translation>
    </message>
    <message>
        <source>it counts from another number, and each is 1 too small</source>
        <translation>计数的起点不同，每个数都小了 1</translation>
    </message>
    <message>
        <source>it counts from another number, and each is 1 too large</source>
        <translation>计数的起点不同，每个数都大了 1</translation>
    </message>
    <message>
        <source>its capitals and small letters are not the judge&apos;s</source>
        <translation>字母的大小写与评测要求不同</translation>
    </message>
    <message>
        <source>its spaces or punctuation are not the judge&apos;s</source>
        <translation>空格或标点与评测要求不同</translation>
    </message>
    <message>
        <source>it answers only the first case of an input</source>
        <translation>只回答了输入中的第一组数据</translation>
    </message>
    <message>
        <source>At the largest size it is about %1 times as slow as a textbook program, and a judge may not wait for it.</source>
        <translation>在最大规模下，它的用时约为教科书程序的 %1 倍，评测时可能超时。</translation>
    </message>
    <message>
        <source>The compiler warns:</source>
        <translation>编译器警告：</translation>
    </message>
    <message>
        <source>Gridwave supplied what a judge may not: %1.</source>
        <translation>Gridwave 补上了评测系统未必提供的内容：%1。</translation>
    </message>
    <message>
        <source>The source is in GBK, or another encoding than UTF-8. In comments that does no harm.</source>
        <translation>源文件是 GBK 或其他非 UTF-8 编码。只出现在注释中时没有影响。</translation>
    </message>
    <message>
        <source>A judge gives no file. Read standard input, and write standard output.</source>
        <translation>评测系统不提供文件。请读标准输入，写标准输出。</translation>
    </message>
    <message>
        <source>It may have the sample&apos;s map or answer written into it, or read its input wrongly.</source>
        <translation>可能是把样例的地图或答案写死在了程序里，或者读入有误。</translation>
    </message>
    <message>
        <source>no program</source>
        <translation>没有程序</translation>
    </message>
    <message>
        <source>passed, but slow</source>
        <translation>通过，但很慢</translation>
    </message>
    <message>
        <source>waits for a file</source>
        <translation>等待文件</translation>
    </message>
    <message>
        <source>wrong form</source>
        <translation>格式错误</translation>
    </message>
    <message>
        <source>one answer to all</source>
        <translation>答案总是相同</translation>
    </message>
    <message>
        <source>The program waits for the file %1.</source>
        <translation>程序在等待文件 %1。</translation>
    </message>
    <message>
        <source>The answers are right, but %1.</source>
        <translation>答案是对的，但%1。</translation>
    </message>
    <message>
        <source>The program prints the same answer whatever it reads.</source>
        <translation>无论输入是什么，程序都输出同一个答案。</translation>
    </message>
    <message>
        <source>A red cell has the true distance below.</source>
        <translation>红色格子的下方是正确的距离。</translation>
    </message>
    <message>
        <source>%1 is a class for LeetCode to call. Choose its problem, or name its function in the problem&apos;s file.</source>
        <translation>%1 是供 LeetCode 调用的类。请选择它的题目，或在题目文件中写明函数名。</translation>
    </message>
    <message>
        <source>%1 has no function %2, which this problem calls.</source>
        <translation>%1 中没有本题要调用的函数 %2。</translation>
    </message>
    <message>
        <source>It must be a file that you may read.</source>
        <translation>它必须是你有权读取的文件。</translation>
    </message>
    <message>
        <source>It may have at most %1 MiB.</source>
        <translation>它不能超过 %1 MiB。</translation>
    </message>
    <message>
        <source>%1 is no folder and no archive.</source>
        <translation>%1 既不是文件夹，也不是压缩包。</translation>
    </message>
    <message>
        <source>%1 is too large for a class, which has at most %2 students, %3 source files and %4 MiB of them.</source>
        <translation>%1 太大：一个班最多 %2 名学生、%3 个源文件，共 %4 MiB。</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>样例</translation>
    </message>
    <message>
        <source>small</source>
        <translation>小数据</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>largest</source>
        <translation>最大数据</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1（共 %2）</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>%2 的第 %1 行</translation>
    </message>
    <message>
        <source>An array</source>
        <translation>某个数组</translation>
    </message>
    <message>
        <source>The array %1</source>
        <translation>数组 %1</translation>
    </message>
    <message>
        <source>%1 of %2 overflows at %3.</source>
        <translation>%1（长度 %2）在%3溢出。</translation>
    </message>
    <message>
        <source>%1 is given the index %2 at %3.</source>
        <translation>%1 在%3用了下标 %2。</translation>
    </message>
    <message>
        <source>An index is outside its array at %1.</source>
        <translation>%1的下标越界。</translation>
    </message>
    <message>
        <source>Something is taken from an empty container at %1.</source>
        <translation>%1从空容器中取元素。</translation>
    </message>
    <message>
        <source>The function at %1 ends without returning a value.</source>
        <translation>%1的函数结束时没有返回值。</translation>
    </message>
    <message>
        <source>It crashes at %1.</source>
        <translation>程序在%1崩溃。</translation>
    </message>
    <message>
        <source>The failing map</source>
        <translation>出错的地图</translation>
    </message>
    <message>
        <source>It is locked with a password.</source>
        <translation>它设有密码。</translation>
    </message>
    <message>
        <source>It is damaged, or is no archive.</source>
        <translation>它已损坏，或者不是压缩包。</translation>
    </message>
    <message>
        <source>This Gridwave was built without libarchive. Unpack the archive first.</source>
        <translation>此 Gridwave 构建时没有 libarchive。请先解压。</translation>
    </message>
    <message>
        <source>Give a folder or an archive to --folder.</source>
        <translation>文件夹或压缩包请交给 --folder。</translation>
    </message>
    <message>
        <source>Save the Table, with a Folder of Feedback beside It</source>
        <translation>保存表格，并在旁边建立反馈文件夹</translation>
    </message>
    <message>
        <source>Writing the feedback…</source>
        <translation>正在写入反馈…</translation>
    </message>
    <message>
        <source>The table or the feedback was not saved</source>
        <translation>表格或反馈未能保存</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>It printed the right answer and did not end well, so look at what it does after that.</source>
        <translation>它输出了正确的答案，却没有正常结束，请检查它在那之后做了什么。</translation>
    </message>
    <message>
        <source>Every length or count that it gave was right, so look at the rest of the answer: its order, the words and the spaces.</source>
        <translation>它给出的长度或个数都是对的，请检查答案的其余部分：顺序、用词和空格。</translation>
    </message>
    <message>
        <source>The right output:</source>
        <translation>正确的输出：</translation>
    </message>
    <message>
        <source>The program&apos;s output:</source>
        <translation>程序的输出：</translation>
    </message>
    <message>
        <source>It did no harm here, but may at the judge.</source>
        <translation>在这里没有造成错误，但评测时可能会。</translation>
    </message>
    <message>
        <source>passed by luck</source>
        <translation>侥幸通过</translation>
    </message>
    <message>
        <source>This step was shown.</source>
        <translation>这一步看了答案。</translation>
    </message>
    <message>
        <source>Choose a tile, and click or drag on the map.</source>
        <translation>选一种格子，在地图上点击或拖动。</translation>
    </message>
    <message>
        <source>Each step is marked here at once.</source>
        <translation>每一步都会立刻在这里判对错。</translation>
    </message>
    <message>
        <source>That is all</source>
        <translation>就这些</translation>
    </message>
    <message>
        <source>It is refused</source>
        <translation>不能走</translation>
    </message>
    <message>
        <source>Run the search</source>
        <translation>运行搜索</translation>
    </message>
    <message>
        <source>Yes, it must</source>
        <translation>必须</translation>
    </message>
    <message>
        <source>No, it need not</source>
        <translation>不必</translation>
    </message>
    <message>
        <source>Wait a minute</source>
        <translation>等一分钟</translation>
    </message>
    <message>
        <source>You were right.</source>
        <translation>答对了。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太对。</translation>
    </message>
    <message>
        <source>A course in breadth-first search</source>
        <translation>广度优先搜索课程</translation>
    </message>
    <message>
        <source>Export the Lesson</source>
        <translation>导出课程</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Exporting the lesson…</source>
        <translation>正在导出课程…</translation>
    </message>
    <message>
        <source>The lesson could not be exported</source>
        <translation>无法导出课程</translation>
    </message>
    <message>
        <source>The web page cannot do all of this lesson</source>
        <translation>网页无法呈现这节课的全部内容</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>已完成 %1 / %2</translation>
    </message>
    <message>
        <source>Show this step</source>
        <translation>演示这一步</translation>
    </message>
    <message>
        <source>Show it anyway</source>
        <translation>仍然显示</translation>
    </message>
    <message>
        <source>A step that is shown earns no points.</source>
        <translation>显示过的步骤不得分。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>the button that submits a number</comment>
        <translation>确定</translation>
    </message>
    <message>
        <source>Click a question mark, and then type a whole number.</source>
        <translation>先点击一个问号，再输入一个整数。</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>The exercise &quot;%1&quot; is done by drawing, which needs the desktop program Gridwave.</source>
        <translation>练习“%1”要动手绘制，需要桌面程序 Gridwave。</translation>
    </message>
    <message>
        <source>Playing needs the desktop program Gridwave, so only the puzzle is shown.</source>
        <translation>动手玩需要桌面程序 Gridwave，所以这里只显示谜题。</translation>
    </message>
    <message>
        <source>Page %1 leads through %2 steps, and may have %3 on the web. Let it stop sooner, or take larger steps.</source>
        <translation>第 %1 页要走 %2 步，而网页上最多只能有 %3 步。请让它早些停下，或加大步长。</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>第 %1 页：%2</translation>
    </message>
    <message>
        <source>The name %1 must end in .png, .svg, .gif, .pdf, .mp4, .dot or .html.</source>
        <translation>文件名 %1 必须以 .png、.svg、.gif、.pdf、.mp4、.dot 或 .html 结尾。</translation>
    </message>
    <message>
        <source>With a layer to a step (--step layer), all would fit.</source>
        <translation>改为每步一层（--step layer）就能全部放下。</translation>
    </message>
    <message>
        <source>With a state to a step (--step state), all would fit.</source>
        <translation>改为每步一个状态（--step state）就能全部放下。</translation>
    </message>
    <message>
        <source>%1 steps are too many for a page of this map. Steps %2 to %3 would fit (--frames %2-%3).</source>
        <translation>这张地图的网页放不下 %1 步。第 %2 到 %3 步可以放下（--frames %2-%3）。</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>visited 数组</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>start the animation</comment>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>This page needs JavaScript, and a browser of 2023 or later. A preview of a file may not run it.</source>
        <translation>本页需要 JavaScript 和 2023 年以后的浏览器。文件预览可能无法运行它。</translation>
    </message>
    <message>
        <source>A lesson becomes slides or a web page, so the name must end in .pdf or .html.</source>
        <translation>课程会导出为幻灯片或网页，所以文件名必须以 .pdf 或 .html 结尾。</translation>
    </message>
    <message>
        <source>Export the Lesson as Sl&amp;ides or a Web Page…</source>
        <translation>将课程导出为幻灯片或网页(&amp;I)…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation>“%1”必须是 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source>Variant %1 has a fault.</source>
        <translation>第 %1 套有错。</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB, so it is no hand-in.</source>
        <translation>它超过 %1 MiB，不会是答卷。</translation>
    </message>
    <message>
        <source>Task %1 must have %2 variants.</source>
        <translation>第 %1 题必须有 %2 套地图。</translation>
    </message>
    <message>
        <source>It must have a name, and neither that nor the number may be longer than %1 characters.</source>
        <translation>必须有姓名，且姓名和学号都不能超过 %1 个字符。</translation>
    </message>
    <message>
        <source>No hand-in.</source>
        <translation>未交。</translation>
    </message>
    <message>
        <source>Not found on the class list.</source>
        <translation>在班级名单中找不到。</translation>
    </message>
    <message>
        <source>Handed in as %1.</source>
        <translation>提交时填写的是 %1。</translation>
    </message>
    <message>
        <source>name</source>
        <comment>of a student</comment>
        <translation>姓名</translation>
    </message>
    <message>
        <source>number</source>
        <comment>of a student</comment>
        <translation>学号</translation>
    </message>
    <message>
        <source>total</source>
        <comment>of a student&apos;s marks</comment>
        <translation>总分</translation>
    </message>
    <message>
        <source>With no hand-in: %1.</source>
        <translation>未交：%1 人。</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 MiB.</source>
        <translation>%1 解压后超过 %2 MiB。</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>It is too large: it may unpack to %1 MiB, and have %2 files.</source>
        <translation>它太大了：解压后最多 %1 MiB、%2 个文件。</translation>
    </message>
    <message>
        <source>It is not certain where the names are. Give their columns&apos; headings or numbers to --columns, and if a title or a header stands above them, the first student&apos;s row to --first-row:</source>
        <translation>无法确定姓名在哪里。请用 --columns 给出所在列的标题或序号；如果上方有标题或表头，再用 --first-row 给出第一名学生所在的行：</translation>
    </message>
    <message>
        <source>The report would replace the class list. Give it another name.</source>
        <translation>报告会覆盖班级名单。请换一个文件名。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Your student number, if you have one</source>
        <translation>学号（如果有）</translation>
    </message>
    <message>
        <source>Your maps follow from what you type, so type the same each time.</source>
        <translation>你的地图由所填内容决定，请每次都填得一样。</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>不是你？</translation>
    </message>
    <message>
        <source>All tasks</source>
        <translation>全部任务</translation>
    </message>
    <message>
        <source>Your work is kept in this browser as you go.</source>
        <translation>你的作答会随时保存在这个浏览器里。</translation>
    </message>
    <message>
        <source>This browser keeps nothing, so your work is lost when the page closes. Hand it in before then.</source>
        <translation>这个浏览器不保存任何内容，页面关闭后作答就会丢失。请在关闭前提交。</translation>
    </message>
    <message>
        <source>Give the saved file to your teacher.</source>
        <translation>请把保存的文件交给老师。</translation>
    </message>
    <message>
        <source>If no file is saved, hand in this text</source>
        <translation>如果无法保存文件，请提交这段文本</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>复制文本</translation>
    </message>
    <message>
        <source>Copied. Paste it where you hand in.</source>
        <translation>已复制。请粘贴到交作业的地方。</translation>
    </message>
    <message>
        <source>Copy the selected text, and paste it where you hand in.</source>
        <translation>请复制选中的文本，粘贴到交作业的地方。</translation>
    </message>
    <message>
        <source>Some tasks are not finished; if you do more, save it again.</source>
        <translation>有些任务尚未完成；如果继续做，请再保存一次。</translation>
    </message>
    <message>
        <source>This homework was set by an earlier Gridwave, and makes a map for each name, which a page cannot. Set it again.</source>
        <translation>这份作业由较早的 Gridwave 布置，要按姓名生成地图，网页做不到。请重新布置。</translation>
    </message>
    <message>
        <source>needs the desktop program</source>
        <translation>需要桌面程序</translation>
    </message>
    <message>
        <source>Task %1: %2</source>
        <translation>任务 %1：%2</translation>
    </message>
    <message>
        <source>Export the Homework</source>
        <translation>导出作业</translation>
    </message>
    <message>
        <source>Exporting the homework…</source>
        <translation>正在导出作业…</translation>
    </message>
    <message>
        <source>The homework could not be exported</source>
        <translation>无法导出作业</translation>
    </message>
    <message>
        <source>The web page cannot do all of this homework</source>
        <translation>网页无法完成这份作业的全部内容</translation>
    </message>
    <message>
        <source>A homework becomes a web page, so the name must end in .html.</source>
        <translation>作业会导出为网页，所以文件名必须以 .html 结尾。</translation>
    </message>
    <message>
        <source>&amp;Export a Homework as a Web Page…</source>
        <translation>把作业导出为网页(&amp;E)…</translation>
    </message>
    <message>
        <source>Saved %1. Give it to every student, or export it as a web page for them.</source>
        <translation>已保存 %1。请把它发给每个学生，或者为他们导出为网页。</translation>
    </message>
    <message>
        <source>A web page follows its reader&apos;s screen, so --theme and --size do nothing.</source>
        <translation>网页随读者的屏幕而定，所以 --theme 和 --size 不起作用。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list</comment>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>Expand %1.</source>
        <translation>扩展 %1。</translation>
    </message>
    <message>
        <source>No move finds a new state, so nothing joins %1.</source>
        <translation>没有一步能到达新状态，所以没有状态加入%1。</translation>
    </message>
    <message>
        <source>A move finds %1, which is new and joins %2.</source>
        <translation>走一步到达 %1，它是新状态，加入%2。</translation>
    </message>
    <message>
        <source>Its moves find %1, which are new and join %2.</source>
        <translation>走一步到达 %1，它们是新状态，加入%2。</translation>
    </message>
    <message>
        <source>It gives a cheaper way to %1.</source>
        <translation>经过它到达 %1 的代价更小。</translation>
    </message>
    <message>
        <source>Now tap your answer, or outside to cancel.</source>
        <translation>请再点一下你的答案，点外面可取消。</translation>
    </message>
    <message>
        <source>Compare with a Mista&amp;ke</source>
        <translation>与常见错误对比(&amp;K)</translation>
    </message>
    <message>
        <source>Show the &amp;Queue as a Table</source>
        <translation>把队列显示为表格(&amp;Q)</translation>
    </message>
    <message>
        <source>Show the Searc&amp;h Tree</source>
        <translation>显示搜索树(&amp;H)</translation>
    </message>
    <message>
        <source>Gridwave calls LeetCode&apos;s functions in C++, Java and Python, but not in C.</source>
        <translation>Gridwave 能调用 C++、Java 和 Python 写的 LeetCode 函数，但不能调用 C 写的。</translation>
    </message>
    <message>
        <source>Only small maps were tried. Print just what the judge&apos;s sample shows, and check it again.</source>
        <translation>只试了小地图。请只输出评测样例中有的内容，然后再检查一次。</translation>
    </message>
    <message>
        <source>States expanded</source>
        <translation>已扩展的状态</translation>
    </message>
    <message>
        <source>States waiting</source>
        <translation>等待中的状态</translation>
    </message>
    <message>
        <source>(at most %1)</source>
        <translation>（最多 %1）</translation>
    </message>
    <message>
        <source>on an earlier board</source>
        <translation>在先前的棋盘上</translation>
    </message>
</context>
<context>
    <name>gridwave::AttemptDialog</name>
    <message>
        <source>Back to the class</source>
        <translation>回到全班</translation>
    </message>
    <message>
        <source>The student&apos;s steps</source>
        <translation>学生的步骤</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>This task was not begun.</source>
        <translation>这道题没有开始做。</translation>
    </message>
    <message>
        <source>This is the student&apos;s map. Step through what they did.</source>
        <translation>这是该学生的地图。请逐步查看其作答。</translation>
    </message>
    <message>
        <source>They chose &quot;%1&quot;.</source>
        <translation>该学生选了“%1”。</translation>
    </message>
    <message>
        <source>They chose &quot;%1&quot;, and not &quot;%2&quot;.</source>
        <translation>该学生选了“%1”，而不是“%2”。</translation>
    </message>
    <message>
        <source>They revealed the answer without choosing one.</source>
        <translation>该学生没有选择就揭晓了答案。</translation>
    </message>
</context>
<context>
    <name>gridwave::Author</name>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>No recovery copy is being kept: %1</source>
        <translation>目前没有保留恢复副本：%1</translation>
    </message>
    <message>
        <source>The page&apos;s mistake or exercise does not suit this map, and was taken off.</source>
        <translation>本页的错误演示或练习不适合这张地图，已被去掉。</translation>
    </message>
    <message>
        <source>Page %1 now shows this view</source>
        <translation>第 %1 页现在显示当前视图</translation>
    </message>
    <message>
        <source>The question on page %1 is not complete</source>
        <translation>第 %1 页的提问不完整</translation>
    </message>
    <message>
        <source>It needs both a question and its right answer.</source>
        <translation>问题和正确答案都必须填写。</translation>
    </message>
    <message>
        <source>Save the Lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>%1 could not be saved</source>
        <translation>无法保存 %1</translation>
    </message>
    <message>
        <source>the lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Untitled lesson</source>
        <translation>未命名课程</translation>
    </message>
    <message>
        <source>This view cannot be a page</source>
        <translation>这个视图不能作为一页</translation>
    </message>
</context>
<context>
    <name>gridwave::BoardReader</name>
    <message>
        <source>Board, row %1, column %2: %3.</source>
        <translation>棋盘，第 %1 行，第 %2 列：%3。</translation>
    </message>
    <message>
        <source>%1 is visited, at cost %2.</source>
        <translation>%1 已访问，代价为 %2。</translation>
    </message>
    <message>
        <source>%1 is visited, at depth %2.</source>
        <translation>%1 已访问，深度为 %2。</translation>
    </message>
    <message>
        <source>Board, x %1, y %2: %3.</source>
        <translation>棋盘，x %1，y %2：%3。</translation>
    </message>
</context>
<context>
    <name>gridwave::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>gridwave::CellCard</name>
    <message>
        <source>not reached yet</source>
        <translation>尚未到达</translation>
    </message>
    <message>
        <source>being expanded</source>
        <translation>正在扩展</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已扩展</translation>
    </message>
    <message>
        <source>States of a cell</source>
        <translation>格子的状态</translation>
    </message>
    <message>
        <source>Go to step</source>
        <translation>跳到该步</translation>
    </message>
    <message>
        <source>Go to the step that found this state (Alt+%1)</source>
        <translation>跳到发现这个状态的那一步（Alt+%1）</translation>
    </message>
    <message>
        <source>Go to the step that found this state</source>
        <translation>跳到发现这个状态的那一步</translation>
    </message>
    <message>
        <source>States at %1</source>
        <translation>%1 处的状态</translation>
    </message>
    <message>
        <source>%1 · the search stops before it</source>
        <translation>%1 · 搜索在到达它之前结束</translation>
    </message>
    <message>
        <source>%1 · never reached</source>
        <translation>%1 · 无法到达</translation>
    </message>
    <message>
        <source>%1 · depth %2 · %3</source>
        <translation>%1 · 深度 %2 · %3</translation>
    </message>
    <message>
        <source>parent %1
route %2</source>
        <translation>父状态 %1
路线 %2</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>%1 · cost %2 · %3</source>
        <translation>%1 · 代价 %2 · %3</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>parent %1
route to the target %2</source>
        <translation>父状态 %1
到终点的路线 %2</translation>
    </message>
</context>
<context>
    <name>gridwave::CheckDialog</name>
    <message>
        <source>Check a Program</source>
        <translation>检查程序</translation>
    </message>
    <message>
        <source>&amp;Seconds of random maps:</source>
        <translation>随机测试秒数(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>检查(&amp;C)</translation>
    </message>
    <message>
        <source>Sample input</source>
        <translation>样例输入</translation>
    </message>
    <message>
        <source>Sample output</source>
        <translation>样例输出</translation>
    </message>
    <message>
        <source>Looks for a map that your judge solution gets wrong.</source>
        <translation>寻找一张让你的题解出错的地图。</translation>
    </message>
    <message>
        <source>It reads this from standard &amp;input</source>
        <translation>它从标准输入读取(&amp;I)</translation>
    </message>
    <message>
        <source>and must print &amp;this</source>
        <translation>并且必须输出(&amp;T)</translation>
    </message>
    <message>
        <source>The folder cannot be checked</source>
        <translation>无法检查这个文件夹</translation>
    </message>
    <message>
        <source>Run every program in %1?</source>
        <translation>要运行 %1 中的每个程序吗？</translation>
    </message>
    <message>
        <source>&amp;Run Them</source>
        <translation>全部运行(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Students: %1.</source>
        <translation>学生：%1 名。</translation>
    </message>
</context>
<context>
    <name>gridwave::Classroom</name>
    <message>
        <source>%1 could not be opened</source>
        <translation>无法打开 %1</translation>
    </message>
</context>
<context>
    <name>gridwave::CodePanel</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Language of the code</source>
        <translation>代码语言</translation>
    </message>
</context>
<context>
    <name>gridwave::CodeView</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
</context>
<context>
    <name>gridwave::DesignPanel</name>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>They are shaded on the map</source>
        <translation>它们在地图上显示为灰色</translation>
    </message>
    <message>
        <source>The level takes no more moves without any one of them. They are framed on the map</source>
        <translation>去掉其中任何一个，关卡的步数都不会增加。它们在地图上带有虚线框</translation>
    </message>
    <message>
        <source>A cross marks where a move can give the game away</source>
        <translation>叉号标出一步走错就无法获胜的位置</translation>
    </message>
    <message>
        <source>Make this change (Alt+%1)</source>
        <translation>采用这项修改（Alt+%1）</translation>
    </message>
    <message>
        <source>Make this change</source>
        <translation>采用这项修改</translation>
    </message>
    <message>
        <source>This needs a start and a target, and the answer shown.</source>
        <translation>需要起点和终点，并且不能隐藏答案。</translation>
    </message>
    <message>
        <source>This needs a map of at most %1 cells and %2.</source>
        <translation>地图最多只能有 %1 个格子和 %2。</translation>
    </message>
    <message>
        <source>Trying every change…</source>
        <translation>正在尝试每一种修改…</translation>
    </message>
    <message>
        <source>Shortest routes: %1</source>
        <translation>最短路线：%1 条</translation>
    </message>
    <message>
        <source>Shortest routes: %1 or more</source>
        <translation>最短路线：至少 %1 条</translation>
    </message>
    <message>
        <source>Tiles on none of them: %1</source>
        <translation>它们都用不到的地面：%1</translation>
    </message>
    <message>
        <source>Switches never needed: %1</source>
        <translation>多余的开关：%1</translation>
    </message>
    <message>
        <source>States that cannot win: %1 of %2</source>
        <translation>无法获胜的状态：%1 / %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>去掉 %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 改为%1</translation>
    </message>
    <message>
        <source>No one tile makes it harder.</source>
        <translation>只改一格无法让它更难。</translation>
    </message>
</context>
<context>
    <name>gridwave::DetailsPanel</name>
    <message>
        <source>Title and notes</source>
        <translation>标题和备注</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The map&apos;s title (F2)</source>
        <translation>地图的标题（F2）</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Notes on the map (F2, then Tab)</source>
        <translation>地图的备注（先按 F2，再按 Tab）</translation>
    </message>
    <message>
        <source>Notes can hold at most 200,000 characters.</source>
        <translation>备注最多 200,000 个字符。</translation>
    </message>
</context>
<context>
    <name>gridwave::Document</name>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>画直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>画矩形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Place Start</source>
        <translation>放置起点</translation>
    </message>
    <message>
        <source>Place Target</source>
        <translation>放置终点</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转动</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Edit Notes</source>
        <translation>编辑备注</translation>
    </message>
    <message>
        <source>Duplicate Map</source>
        <translation>创建地图副本</translation>
    </message>
    <message>
        <source>Delete Map</source>
        <translation>删除地图</translation>
    </message>
    <message>
        <source>Reorder Maps</source>
        <translation>调整地图顺序</translation>
    </message>
    <message>
        <source>A document can hold at most 256 MiB, so that its file can be opened again.</source>
        <translation>一份文档最多 256 MiB，这样它的文件才能再次打开。</translation>
    </message>
    <message>
        <source>Change the Rules</source>
        <translation>更改规则</translation>
    </message>
    <message>
        <source>Place Switch</source>
        <translation>放置开关</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Remove Links</source>
        <translation>删除连接</translation>
    </message>
    <message>
        <source>Change the Conventions</source>
        <translation>更改约定</translation>
    </message>
    <message>
        <source>Change the Estimate</source>
        <translation>更改估价</translation>
    </message>
</context>
<context>
    <name>gridwave::Editor</name>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
</context>
<context>
    <name>gridwave::ExerciseDialog</name>
    <message>
        <source>Exercises</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>New map</source>
        <translation>换一张图</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Everyone who types this code and presses Enter gets this map</source>
        <translation>输入这个题号并按 Enter，每个人都会得到这张地图</translation>
    </message>
    <message>
        <source>Class code</source>
        <translation>课堂题号</translation>
    </message>
    <message>
        <source>That is not a code. One has two letters and four digits, such as %1.</source>
        <translation>题号格式不对。题号由两个字母和四个数字组成，例如 %1。</translation>
    </message>
    <message>
        <source>Finished. It earns no score, since you have seen this map&apos;s answer before.</source>
        <translation>完成。你之前看过这张地图的答案，所以不计分。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>The map in the window</source>
        <translation>窗口中的地图</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be set on the map in the window.</source>
        <translation>“%1”不能用窗口中的地图。</translation>
    </message>
    <message>
        <source>We make no maps of &quot;%1&quot; for this exercise, so here is &quot;%2&quot;.</source>
        <translation>这道练习没有“%1”的地图，所以换成了“%2”。</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>下一个练习</translation>
    </message>
</context>
<context>
    <name>gridwave::ExerciseStage</name>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Show this step</source>
        <translation>演示这一步</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Click a question mark, and then type a whole number.</source>
        <translation>先点击一个问号，再输入一个整数。</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>已完成 %1 / %2</translation>
    </message>
    <message>
        <source>&amp;Show It</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>Show this step?</source>
        <translation>显示这一步吗？</translation>
    </message>
    <message>
        <source>A step that is shown earns no points.</source>
        <translation>显示过的步骤不得分。</translation>
    </message>
    <message>
        <source>Show the model answer?</source>
        <translation>显示参考答案吗？</translation>
    </message>
    <message>
        <source>You have got further with this task elsewhere, so it goes on from there.</source>
        <translation>你在别处把这项任务做得更远，所以从那里继续。</translation>
    </message>
    <message>
        <source>That ends this exercise for good, with a score of %1 out of 100.</source>
        <translation>这道练习将就此结束，不能重做，得分为 %1（满分 100）。</translation>
    </message>
</context>
<context>
    <name>gridwave::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Frame of the preview</source>
        <translation>预览的帧</translation>
    </message>
    <message>
        <source>Look through the frames</source>
        <translation>逐帧浏览</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>1 frame.</source>
        <translation>共 1 帧。</translation>
    </message>
    <message>
        <source>%1 frames.</source>
        <translation>共 %1 帧。</translation>
    </message>
    <message>
        <source>Replace the numbered pictures?</source>
        <translation>要替换这些带编号的图片吗？</translation>
    </message>
    <message>
        <source>Files with names like %1 exist already.</source>
        <translation>已经存在名称类似 %1 的文件。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消，没有写入任何内容。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Exported %1 pictures, from %2</source>
        <translation>已导出 %1 张图片，第一张是 %2</translation>
    </message>
    <message>
        <source>It lasts %1 s and has %2 frames.</source>
        <translation>时长 %1 秒，共 %2 帧。</translation>
    </message>
</context>
<context>
    <name>gridwave::ExportForm</name>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>PDF slides</source>
        <translation>PDF 幻灯片</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 视频</translation>
    </message>
    <message>
        <source>&amp;Show:</source>
        <translation>内容(&amp;S)：</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>题解</translation>
    </message>
    <message>
        <source>Ste&amp;p:</source>
        <translation>步进(&amp;P)：</translation>
    </message>
    <message>
        <source>One tried move</source>
        <translation>尝试一次移动</translation>
    </message>
    <message>
        <source>One state</source>
        <translation>一个状态</translation>
    </message>
    <message>
        <source>One layer</source>
        <translation>一层</translation>
    </message>
    <message>
        <source>&amp;View:</source>
        <translation>视图(&amp;V)：</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>尺寸(&amp;Z)：</translation>
    </message>
    <message>
        <source>Frames a seco&amp;nd:</source>
        <translation>每秒帧数(&amp;N)：</translation>
    </message>
    <message>
        <source>With:</source>
        <translation>包含：</translation>
    </message>
    <message>
        <source>T&amp;itle</source>
        <translation>标题(&amp;I)</translation>
    </message>
    <message>
        <source>Senten&amp;ce</source>
        <translation>解说(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>队列(&amp;Q)</translation>
    </message>
    <message>
        <source>Visited &amp;array</source>
        <translation>访问数组(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>图例(&amp;L)</translation>
    </message>
    <message>
        <source>Graphviz DOT</source>
        <translation>Graphviz DOT 图</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>起始步</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>结束步</translation>
    </message>
    <message>
        <source>Steps f&amp;rom:</source>
        <translation>步骤范围(&amp;R)：</translation>
    </message>
    <message>
        <source>C&amp;ode</source>
        <translation>代码(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>走法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation>示意图(&amp;D)</translation>
    </message>
    <message>
        <source>Code lan&amp;guage:</source>
        <translation>代码语言(&amp;G)：</translation>
    </message>
    <message>
        <source>Zoomed in, as on the screen</source>
        <translation>像屏幕上那样放大</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Lengt&amp;h in seconds:</source>
        <translation>时长（秒）(&amp;H)：</translation>
    </message>
    <message>
        <source>Queue as a ta&amp;ble</source>
        <translation>队列表(&amp;B)</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
</context>
<context>
    <name>gridwave::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Check again whenever it is saved</source>
        <translation>每次保存后重新检查</translation>
    </message>
    <message>
        <source>Progress of the check</source>
        <translation>检查进度</translation>
    </message>
    <message>
        <source>The failing map</source>
        <translation>出错的地图</translation>
    </message>
    <message>
        <source>Details of the finding</source>
        <translation>检查结果详情</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
</context>
<context>
    <name>gridwave::FooterBar</name>
    <message>
        <source>Size of a step</source>
        <translation>步进单位</translation>
    </message>
    <message>
        <source>Step: %1</source>
        <translation>步进：%1</translation>
    </message>
    <message>
        <source>State %1 of&#xa0;%2</source>
        <translation>状态 %1 / %2</translation>
    </message>
    <message>
        <source>Frame %1 of&#xa0;%2</source>
        <translation>第 %1 / %2 帧</translation>
    </message>
    <message>
        <source>Move %1 of&#xa0;%2</source>
        <translation>第 %1 / %2 步</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>已走 %1</translation>
    </message>
    <message>
        <source>Cost %1 so far</source>
        <translation>目前代价 %1</translation>
    </message>
    <message>
        <source>Method of search</source>
        <translation>搜索方法</translation>
    </message>
    <message>
        <source>your best %1</source>
        <translation>你的最佳 %1</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>The estimate and its weight</source>
        <translation>估价及其权重</translation>
    </message>
</context>
<context>
    <name>gridwave::HeaderBar</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1（共 %2）</translation>
    </message>
    <message>
        <source>The tiles take up %1 cells of a %2 map. Rows and columns are counted from the edge of the map, which Draw mode shows.</source>
        <translation>地图为 %2，其中地面占 %1。行号和列号从地图边缘数起，在绘制模式中可以看到整张地图。</translation>
    </message>
</context>
<context>
    <name>gridwave::HomeworkDesk</name>
    <message>
        <source>Go on with the work of %1?</source>
        <translation>继续 %1 的作答吗？</translation>
    </message>
    <message>
        <source>This file is handed in for a homework. A teacher reads it with Class &gt; Homework &gt; Mark Homework.</source>
        <translation>这是一份作业的答卷。老师请用“课堂 &gt; 作业 &gt; 批改作业”来查看。</translation>
    </message>
    <message>
        <source>&amp;Go On with It</source>
        <translation>继续作答(&amp;G)</translation>
    </message>
    <message>
        <source>%1 does not belong to %2</source>
        <translation>%1 不属于 %2</translation>
    </message>
    <message>
        <source>Your maps follow from what you type, so type the same each time.</source>
        <translation>你的地图由所填内容决定，请每次都填得一样。</translation>
    </message>
    <message>
        <source>Your &amp;name or number:</source>
        <translation>姓名或学号(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Begin</source>
        <translation>开始(&amp;B)</translation>
    </message>
    <message>
        <source>Are you %1?</source>
        <translation>你是 %1 吗？</translation>
    </message>
    <message>
        <source>Work on this homework is kept here under that name, which has the same letters.</source>
        <translation>这台电脑上保存着用这个名字做的作业，它与你输入的只有空格不同。</translation>
    </message>
    <message>
        <source>&amp;No, I Am Someone Else</source>
        <translation>不，我是另一个人(&amp;N)</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>你的姓名(&amp;N)：</translation>
    </message>
    <message>
        <source>Your student n&amp;umber:</source>
        <translation>你的学号(&amp;U)：</translation>
    </message>
    <message>
        <source>If you have one</source>
        <translation>没有可不填</translation>
    </message>
</context>
<context>
    <name>gridwave::HomeworkDialog</name>
    <message>
        <source>Save the File to Hand In…</source>
        <translation>保存要交的答卷…</translation>
    </message>
    <message>
        <source>Next task</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>See the lesson again</source>
        <translation>再看一遍课程</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>开始课程</translation>
    </message>
    <message>
        <source>Go on with the lesson</source>
        <translation>继续课程</translation>
    </message>
    <message>
        <source>Saved %1. Give that file to your teacher.</source>
        <translation>已保存 %1。请把这个文件交给老师。</translation>
    </message>
    <message>
        <source>Some tasks are not finished; if you do more, save it again.</source>
        <translation>有些任务尚未完成；如果继续做，请再保存一次。</translation>
    </message>
    <message>
        <source>Go through every page. Where a question has choices, your first choice counts.</source>
        <translation>请看完每一页。提问带有选项时，以第一次的选择计分。</translation>
    </message>
    <message>
        <source>Its exercises count too.</source>
        <translation>其中的练习也计分。</translation>
    </message>
    <message>
        <source>Your work is kept on this computer as you go. To go on later, open the homework and say again who you are.</source>
        <translation>你的作答会随时保存在这台电脑上。以后要继续，打开这份作业并填写相同的信息即可。</translation>
    </message>
</context>
<context>
    <name>gridwave::LessonBar</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 / %2 页</translation>
    </message>
</context>
<context>
    <name>gridwave::LessonDraft</name>
    <message>
        <source>Add Page</source>
        <translation>添加页面</translation>
    </message>
    <message>
        <source>Remove Page</source>
        <translation>删除页面</translation>
    </message>
    <message>
        <source>Move Page</source>
        <translation>移动页面</translation>
    </message>
    <message>
        <source>Update Page</source>
        <translation>更新页面</translation>
    </message>
    <message>
        <source>Edit Page</source>
        <translation>编辑页面</translation>
    </message>
    <message>
        <source>Rename Lesson</source>
        <translation>重命名课程</translation>
    </message>
    <message>
        <source>Change the Lesson&apos;s Conventions</source>
        <translation>更改课程的约定</translation>
    </message>
</context>
<context>
    <name>gridwave::MainWindow</name>
    <message>
        <source>No recovery copy is being kept: %1</source>
        <translation>目前无法保留恢复副本：%1</translation>
    </message>
    <message>
        <source>Undo keeps at most 256 MiB, so the oldest steps can no longer be undone</source>
        <translation>撤销记录最多保留 256 MiB，最早的步骤已无法撤销</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>没有做任何改动</translation>
    </message>
</context>
<context>
    <name>gridwave::MapsPanel</name>
    <message>
        <source>Maps</source>
        <translation>地图</translation>
    </message>
</context>
<context>
    <name>gridwave::MarksDialog</name>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>&amp;Play Back</source>
        <translation>回放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Save the Table…</source>
        <translation>保存成绩表(&amp;S)…</translation>
    </message>
    <message>
        <source>The hardest tasks</source>
        <translation>最难的题目</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>The commonest mistakes</source>
        <translation>最常见的错误</translation>
    </message>
    <message>
        <source>Mistakes in this task: %1.</source>
        <translation>这道题里的错误：%1。</translation>
    </message>
    <message>
        <source>Double-click a score to play it back.</source>
        <translation>双击分数即可回放。</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>%2 of %1</source>
        <translation>%2 / %1 人</translation>
    </message>
</context>
<context>
    <name>gridwave::MemoryChooser</name>
    <message>
        <source>Whose board is shown</source>
        <translation>显示哪张棋盘</translation>
    </message>
    <message>
        <source>Whose board is shown (, and .)</source>
        <translation>显示哪张棋盘（, 和 .）</translation>
    </message>
    <message>
        <source>Current board</source>
        <translation>当前棋盘</translation>
    </message>
</context>
<context>
    <name>gridwave::Minimap</name>
    <message>
        <source>Overview of the map</source>
        <translation>地图概览</translation>
    </message>
    <message>
        <source>The whole map. Click to look there, or pan with Ctrl and the arrows.</source>
        <translation>整张地图。点击可查看该处，也可用 Ctrl 加方向键平移。</translation>
    </message>
</context>
<context>
    <name>gridwave::MovesPanel</name>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>你的走法</translation>
    </message>
</context>
<context>
    <name>gridwave::Opener</name>
    <message>
        <source>New Document</source>
        <translation>新建文档</translation>
    </message>
    <message>
        <source>Paste Maps</source>
        <translation>粘贴地图</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Line %1, %2</source>
        <translation>第 %1 行，%2</translation>
    </message>
    <message>
        <source>the picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>the text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>%1. File &gt; Import can change that.</source>
        <translation>%1。可在“文件 &gt; 导入”中更改。</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>The copy is damaged</source>
        <translation>副本已损坏</translation>
    </message>
    <message>
        <source>No map in %1 is whole.</source>
        <translation>%1 中没有一张完整的地图。</translation>
    </message>
    <message>
        <source>Maps that are whole, and are restored: %1.</source>
        <translation>完整并已恢复的地图：%1 张。</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>磁盘上的 %1 已改变。</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and was reloaded.</source>
        <translation>磁盘上的 %1 已改变，已重新载入。</translation>
    </message>
</context>
<context>
    <name>gridwave::OrderStrip</name>
    <message>
        <source>%1, place %2 of %3</source>
        <translation>%1，第 %2 位，共 %3 位</translation>
    </message>
</context>
<context>
    <name>gridwave::PageFields</name>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>What this page says</source>
        <translation>这一页要说的话</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>Wrong answers, one on each line</source>
        <translation>错误选项，每行一个</translation>
    </message>
    <message>
        <source>The explanation, shown with the answer</source>
        <translation>解释，与答案一起显示</translation>
    </message>
    <message>
        <source>Ask a question</source>
        <translation>提一个问题</translation>
    </message>
    <message>
        <source>The page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Steps to go on:</source>
        <translation>往下走的步数：</translation>
    </message>
    <message>
        <source>How far the page leads from this view: a step at a time, or all at once when its question is answered. Go below 0 for all.</source>
        <translation>这一页从当前视图往下走多远：一步一步走，或在回答问题后一次走完。调到 0 以下表示全部。</translation>
    </message>
    <message>
        <source>A mistake to show</source>
        <translation>要演示的错误</translation>
    </message>
    <message>
        <source>An exercise on this map</source>
        <translation>用这张地图做的练习</translation>
    </message>
    <message>
        <source>No exercise</source>
        <translation>没有练习</translation>
    </message>
    <message>
        <source>That exercise cannot be set on this page&apos;s map</source>
        <translation>这道练习不能用本页的地图</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 / %2 页</translation>
    </message>
    <message>
        <source>No mistake to show</source>
        <translation>不演示错误</translation>
    </message>
    <message>
        <source>What the page shows</source>
        <translation>页面显示的内容</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Only a title</source>
        <translation>只有标题</translation>
    </message>
    <message>
        <source>A picture…</source>
        <translation>图片…</translation>
    </message>
    <message>
        <source>**bold**, `code`, and &quot;- &quot; for a list</source>
        <translation>**粗体**、`代码`，列表用 &quot;- &quot;</translation>
    </message>
</context>
<context>
    <name>gridwave::PageStrip</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>gridwave::PicturePane</name>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>&amp;Walls</source>
        <translation>墙(&amp;W)</translation>
    </message>
    <message>
        <source>T&amp;hreshold</source>
        <translation>阈值(&amp;H)</translation>
    </message>
    <message>
        <source>Cell si&amp;ze</source>
        <translation>格子大小(&amp;Z)</translation>
    </message>
    <message>
        <source>Th&amp;in walls</source>
        <translation>细墙(&amp;I)</translation>
    </message>
    <message>
        <source>These settings give no wall, or more than %1 cells a side.</source>
        <translation>按这些设置得不到墙，或者一边超过了 %1 格。</translation>
    </message>
</context>
<context>
    <name>gridwave::PlanesView</name>
    <message>
        <source>Visited array</source>
        <translation>访问数组</translation>
    </message>
</context>
<context>
    <name>gridwave::PresenterBar</name>
    <message>
        <source>Queue and sentence</source>
        <translation>队列和解说</translation>
    </message>
</context>
<context>
    <name>gridwave::PresenterTools</name>
    <message>
        <source>&amp;Spotlight</source>
        <translation>聚光灯(&amp;S)</translation>
    </message>
    <message>
        <source>Pe&amp;n</source>
        <translation>画笔(&amp;N)</translation>
    </message>
    <message>
        <source>H&amp;ighlighter</source>
        <translation>荧光笔(&amp;I)</translation>
    </message>
    <message>
        <source>Highlight the C&amp;urrent State</source>
        <translation>突出当前状态(&amp;U)</translation>
    </message>
    <message>
        <source>E&amp;rase the Last Mark</source>
        <translation>擦除上一个标记(&amp;R)</translation>
    </message>
    <message>
        <source>Erase All Mar&amp;ks</source>
        <translation>擦除全部标记(&amp;K)</translation>
    </message>
    <message>
        <source>K pen  ·  J highlighter  ·  X spotlight  ·  V hides the answer  ·  Esc leaves</source>
        <translation>K 画笔  ·  J 荧光笔  ·  X 聚光灯  ·  V 隐藏答案  ·  Esc 退出</translation>
    </message>
    <message>
        <source>Drag to draw  ·  Z erases the last mark  ·  Esc puts the pen down</source>
        <translation>拖动即可画线  ·  Z 擦除上一个标记  ·  Esc 放下画笔</translation>
    </message>
    <message>
        <source>Click a cell or a state  ·  Z erases the last mark  ·  Esc puts the highlighter down</source>
        <translation>点击格子或状态  ·  Z 擦除上一个标记  ·  Esc 放下荧光笔</translation>
    </message>
</context>
<context>
    <name>gridwave::PreviewPane</name>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>The map that is shown</source>
        <translation>显示的地图</translation>
    </message>
    <message>
        <source>Map </source>
        <translation>地图 </translation>
    </message>
    <message>
        <source>Click to place:</source>
        <translation>点击放置：</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> / %1</translation>
    </message>
    <message>
        <source>The gaps in the border are taken as the ends; click a cell to move one.</source>
        <translation>已把边框上的缺口当作起点和终点；点击格子可以移动。</translation>
    </message>
    <message>
        <source>Click a cell, or use the arrows and Space.</source>
        <translation>请点击一个格子，或使用方向键和空格键。</translation>
    </message>
    <message>
        <source>%1 is outside the map.</source>
        <translation>%1 在地图之外。</translation>
    </message>
</context>
<context>
    <name>gridwave::ProblemBox</name>
    <message>
        <source>The shortest way</source>
        <translation>最短路</translation>
    </message>
    <message>
        <source>Counting regions</source>
        <translation>数连通块</translation>
    </message>
    <message>
        <source>Spreading and meeting</source>
        <translation>扩散与会合</translation>
    </message>
    <message>
        <source>Moves that cost more or less</source>
        <translation>代价不同的移动</translation>
    </message>
    <message>
        <source>Other moves and ground</source>
        <translation>其他走法与地形</translation>
    </message>
    <message>
        <source>More in a state than its cell</source>
        <translation>状态不只是格子</translation>
    </message>
    <message>
        <source>Beyond the grid</source>
        <translation>网格之外</translation>
    </message>
</context>
<context>
    <name>gridwave::ProgramFields</name>
    <message>
        <source>C, C++, Python, Java, or a built program</source>
        <translation>C、C++、Python、Java 或已编译的程序</translation>
    </message>
    <message>
        <source>usually none</source>
        <translation>通常不需要</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>选择程序</translation>
    </message>
    <message>
        <source>Whole &amp;Folder…</source>
        <translation>整个文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose a Folder of Programs</source>
        <translation>选择程序所在的文件夹</translation>
    </message>
    <message>
        <source>P&amp;rogram:</source>
        <translation>程序(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Arguments:</source>
        <translation>参数(&amp;A)：</translation>
    </message>
    <message>
        <source>No program is named</source>
        <translation>没有指定程序</translation>
    </message>
    <message>
        <source>Pasted code</source>
        <translation>粘贴的代码</translation>
    </message>
    <message>
        <source>a source file, a program, or a class&apos;s ZIP</source>
        <translation>源文件、程序，或全班的 ZIP</translation>
    </message>
    <message>
        <source>Or paste its co&amp;de:</source>
        <translation>或粘贴代码(&amp;D)：</translation>
    </message>
    <message>
        <source>Type its path, choose it with Browse, or paste its code.</source>
        <translation>请输入路径、点“浏览”选择，或粘贴代码。</translation>
    </message>
</context>
<context>
    <name>gridwave::QueuePanel</name>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Back of the queue</source>
        <translation>队尾</translation>
    </message>
    <message>
        <source>Where states join and leave</source>
        <translation>状态从哪里加入、从哪里取出</translation>
    </message>
    <message>
        <source>Queue from the target</source>
        <translation>从终点出发的队列</translation>
    </message>
    <message>
        <source>longest queue %3</source>
        <translation>队列最长 %3</translation>
    </message>
    <message>
        <source>most waiting %3</source>
        <translation>最多待处理 %3</translation>
    </message>
    <message>
        <source>%1 reached · %2 expanded</source>
        <translation>已到达 %1 · 已扩展 %2</translation>
    </message>
    <message>
        <source>Index, state, depth and parent</source>
        <translation>下标、状态、深度和父节点</translation>
    </message>
</context>
<context>
    <name>gridwave::RaceChooser</name>
    <message>
        <source>Methods and mistakes</source>
        <translation>方法和错误</translation>
    </message>
    <message>
        <source>Who runs</source>
        <translation>参赛者</translation>
    </message>
    <message>
        <source>Tick two to four</source>
        <translation>勾选二至四项</translation>
    </message>
    <message>
        <source>Mistakes on Other Maps</source>
        <translation>其他地图上的错误</translation>
    </message>
</context>
<context>
    <name>gridwave::Saver</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save as &amp;Gridwave…</source>
        <translation>另存为 Gridwave 文档(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Export Anyway</source>
        <translation>仍然导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Save Anyway</source>
        <translation>仍然保存(&amp;S)</translation>
    </message>
    <message>
        <source>%1 cannot hold everything</source>
        <translation>%1无法容纳全部内容</translation>
    </message>
    <message>
        <source>%1 can hold none of these maps</source>
        <translation>%1无法容纳其中任何一张地图</translation>
    </message>
    <message>
        <source>It would leave out:</source>
        <translation>以下内容将被略去：</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>%1 could not be saved</source>
        <translation>无法保存 %1</translation>
    </message>
    <message>
        <source>Export as Judge Text</source>
        <translation>导出为评测文本</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>没有导出任何内容</translation>
    </message>
    <message>
        <source>That would replace %1, which is open. Choose another name.</source>
        <translation>这会覆盖已打开的 %1。请换一个文件名。</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>要替换 %1 吗？</translation>
    </message>
    <message>
        <source>The answers go into a file of this name, beside the maps.</source>
        <translation>答案将写入这个文件，与地图放在同一文件夹。</translation>
    </message>
    <message>
        <source>Working out the answers…</source>
        <translation>正在计算答案…</translation>
    </message>
    <message>
        <source>Exported %1 and %2</source>
        <translation>已导出 %1 和 %2</translation>
    </message>
    <message>
        <source>Rewrite %1 in another form?</source>
        <translation>要把 %1 改写成另一种形式吗？</translation>
    </message>
    <message>
        <source>Saved a copy as %1</source>
        <translation>已把副本保存为 %1</translation>
    </message>
    <message>
        <source>the text around the maps, and all else that was passed over</source>
        <translation>地图周围的文字，以及其他被略过的内容</translation>
    </message>
    <message>
        <source>the file&apos;s own layout and symbols</source>
        <translation>文件自己的排版和符号</translation>
    </message>
    <message>
        <source>the file&apos;s own characters for its tiles</source>
        <translation>文件自己用来表示格子的字符</translation>
    </message>
    <message>
        <source>the file&apos;s own encoding, so garbled words would stay garbled</source>
        <translation>文件自己的编码，乱码将无法还原</translation>
    </message>
    <message>
        <source>It would be written as %1, in UTF-8, and lose:</source>
        <translation>它会以 UTF-8 写成%1，并丢失：</translation>
    </message>
    <message>
        <source>That file was not changed, and your work is still open.</source>
        <translation>那个文件没有改动，你的工作仍然开着。</translation>
    </message>
    <message>
        <source>%1 does not fit the problem</source>
        <translation>%1 不符合题目的格式</translation>
    </message>
</context>
<context>
    <name>gridwave::SceneView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>gridwave::Selection</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
</context>
<context>
    <name>gridwave::SettingsFields</name>
    <message>
        <source>Four ways</source>
        <translation>四方向</translation>
    </message>
    <message>
        <source>Eight ways</source>
        <translation>八方向</translation>
    </message>
    <message>
        <source>A knight&apos;s</source>
        <translation>马步</translation>
    </message>
    <message>
        <source>A target</source>
        <translation>任一终点</translation>
    </message>
    <message>
        <source>All keys</source>
        <translation>所有钥匙</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>所有格子</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>走法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>目标(&amp;G)</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>连通块</translation>
    </message>
    <message>
        <source>The edge</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>A meeting</source>
        <translation>会合</translation>
    </message>
</context>
<context>
    <name>gridwave::SymbolTable</name>
    <message>
        <source>blank</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>× %1, a guess</source>
        <translation>× %1，猜测</translation>
    </message>
    <message>
        <source>What %1 stands for</source>
        <translation>%1 代表什么</translation>
    </message>
</context>
<context>
    <name>gridwave::TextPane</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Are cells</source>
        <translation>是格子</translation>
    </message>
    <message>
        <source>Are only gaps</source>
        <translation>只是间隔</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>题目(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Blanks</source>
        <translation>空格(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>编码(&amp;E)</translation>
    </message>
    <message>
        <source>The symbols mean what you chose last time.</source>
        <translation>各符号沿用了你上次的选择。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>The picture shows a guess.</source>
        <translation>图中显示的是猜测。</translation>
    </message>
    <message>
        <source>Titles and other text, as on line %1, are left out.</source>
        <translation>标题等其他文字（如第 %1 行）已略过。</translation>
    </message>
</context>
<context>
    <name>gridwave::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>The queue&apos;s length at each step, above the layers. Drag it, or press Left and Right.</source>
        <translation>上方是每一步的队列长度，下方是各层。可以拖动，或按左右方向键。</translation>
    </message>
    <message>
        <source>The moves. Drag it, or press Left and Right.</source>
        <translation>路线的每一步。可以拖动，或按左右方向键。</translation>
    </message>
    <message>
        <source>How many states wait in each search, at each step. Drag it, or press Left and Right.</source>
        <translation>每一步各个搜索中待处理的状态数。可以拖动，或按左右方向键。</translation>
    </message>
    <message>
        <source>first difference</source>
        <translation>第一处不同</translation>
    </message>
    <message>
        <source>states waiting</source>
        <translation>等待中的状态数</translation>
    </message>
</context>
<context>
    <name>gridwave::ToolsPanel</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>地块</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
</context>
<context>
    <name>gridwave::WatchDialog</name>
    <message>
        <source>The map is not finished</source>
        <translation>地图尚未完成</translation>
    </message>
    <message>
        <source>%1 has no search to show</source>
        <translation>%1 没有可显示的搜索</translation>
    </message>
    <message>
        <source>There is no line such as &quot;push 3 4&quot; or &quot;pop 3 4&quot;. A program must write them to standard error.</source>
        <translation>没有找到“push 3 4”或“pop 3 4”这样的行。程序必须把它们写到标准错误。</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>正在运行 %1…</translation>
    </message>
    <message>
        <source>The program could not be run</source>
        <translation>无法运行这个程序</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Watch My Program</source>
        <translation>观看我的程序</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>Lines to copy</source>
        <translation>要复制的代码行</translation>
    </message>
    <message>
        <source>&amp;Copy the Lines</source>
        <translation>复制这些行(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Open a Saved Log…</source>
        <translation>打开已保存的日志(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Saved Log</source>
        <translation>打开已保存的日志</translation>
    </message>
    <message>
        <source>where a state joins the queue</source>
        <translation>放在状态入队的地方</translation>
    </message>
    <message>
        <source>where a state leaves it</source>
        <translation>放在状态出队的地方</translation>
    </message>
    <message>
        <source>Use your own variables. Rows may count from 0 or from 1.</source>
        <translation>请换成你自己的变量。行列可以从 0 或 1 数起。</translation>
    </message>
    <message>
        <source>An orientation is standing, horizontal or vertical, or your own number from 0 to 2.</source>
        <translation>朝向写 standing、horizontal 或 vertical，也可以用你自己的 0 到 2 的编号。</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>观看(&amp;W)</translation>
    </message>
    <message>
        <source>It is not a file that you may read.</source>
        <translation>它不是你有权读取的文件。</translation>
    </message>
    <message>
        <source>This puzzle has no map</source>
        <translation>这个谜题没有地图</translation>
    </message>
    <message>
        <source>A program&apos;s search is followed by its rows and columns.</source>
        <translation>跟踪程序的搜索要靠行号和列号。</translation>
    </message>
    <message>
        <source>A log cannot follow this map</source>
        <translation>日志无法跟踪这张地图</translation>
    </message>
    <message>
        <source>It tells of one search on one board, so not of regions, a meeting or storeys.</source>
        <translation>日志只记录一张棋盘上的一次搜索，所以不适用于区域、会合或多层地图。</translation>
    </message>
    <message>
        <source>Your program is run on the current map, and its search is played beside the right one. Python&apos;s deque, Queue and heapq and C++&apos;s queue are watched as they are. For any other, add these two lines.</source>
        <translation>你的程序将在当前地图上运行，其搜索过程与正确的搜索并排播放。Python 的 deque、Queue、heapq 和 C++ 的 queue 无需改动即可观察。其他队列请加上这两行。</translation>
    </message>
</context>
<context>
    <name>gridwave::WatchPanel</name>
    <message>
        <source>The program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Its source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Its log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Read the log with the column first</source>
        <translation>按先列后行读取日志</translation>
    </message>
    <message>
        <source>It seems to have swapped rows and columns.</source>
        <translation>它似乎把行和列写反了。</translation>
    </message>
</context>
<context>
    <name>gridwave::WelcomePage</name>
    <message>
        <source>Welcome to Gridwave</source>
        <translation>欢迎使用 Gridwave</translation>
    </message>
    <message>
        <source>See how breadth-first search finds the shortest way across a map.</source>
        <translation>看看广度优先搜索怎样在地图上找到最短路线。</translation>
    </message>
    <message>
        <source>Watch the block roll</source>
        <translation>看长方体滚动</translation>
    </message>
    <message>
        <source>It must end upright on the ring, in as few rolls as it can.</source>
        <translation>它要用最少的步数滚到圆环上，并且直立。</translation>
    </message>
    <message>
        <source>Learn breadth-first search</source>
        <translation>学习广度优先搜索</translation>
    </message>
    <message>
        <source>Short lessons, from a spreading wave to the code.</source>
        <translation>几节短课，从扩散的波纹讲到代码。</translation>
    </message>
    <message>
        <source>Draw a map</source>
        <translation>画一张地图</translation>
    </message>
    <message>
        <source>Paint walls, and the shortest route follows.</source>
        <translation>画上墙，最短路线随之改变。</translation>
    </message>
    <message>
        <source>Open my own</source>
        <translation>打开我的地图</translation>
    </message>
    <message>
        <source>A maze as text, a table or a picture.</source>
        <translation>文本、表格或图片形式的迷宫都可以。</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Go to the map (Esc)</source>
        <translation>前往地图 (Esc)</translation>
    </message>
    <message>
        <source>Help &gt; Welcome brings this page back.</source>
        <translation>“帮助 &gt; 欢迎”可以再次打开本页。</translation>
    </message>
</context>
<context>
    <name>gridwave::WorksheetForm</name>
    <message>
        <source>The map in the window</source>
        <translation>窗口中的地图</translation>
    </message>
    <message>
        <source>All %1 maps of the document</source>
        <translation>文档中的全部 %1 张地图</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>容易</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>The first sheet</source>
        <translation>第一张</translation>
    </message>
    <message>
        <source>&amp;Maps:</source>
        <translation>地图(&amp;M)：</translation>
    </message>
    <message>
        <source>Sea&amp;rch:</source>
        <translation>搜索方法(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>难度(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Heading:</source>
        <translation>标题(&amp;H)：</translation>
    </message>
    <message>
        <source>Names:</source>
        <translation>名单：</translation>
    </message>
    <message>
        <source>Paste a class list, a student on each line, or leave the names blank</source>
        <translation>粘贴班级名单，每行一个学生；也可以留空</translation>
    </message>
    <message>
        <source>&amp;Open a Class List…</source>
        <translation>打开班级名单(&amp;O)…</translation>
    </message>
    <message>
        <source>the text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>The order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>队列表</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>visited 数组</translation>
    </message>
    <message>
        <source>The route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Your own words for the question</source>
        <translation>自拟的题目文字</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分值</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>不计分</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>States to as&amp;k for:</source>
        <translation>要问的状态数(&amp;K)：</translation>
    </message>
    <message>
        <source>The class list is too long</source>
        <translation>班级名单太长</translation>
    </message>
</context>
</TS>
