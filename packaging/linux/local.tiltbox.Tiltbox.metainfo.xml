<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.tiltbox.Tiltbox</id>
  <!-- AppStream requires this. It covers this file alone, and not the program. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Tiltbox</name>
  <summary>Paint, solve and study two grid puzzles</summary>
  <summary xml:lang="ko">두 가지 격자 퍼즐을 그리고, 풀고, 살펴봅니다</summary>
  <description>
    <p>
      Paint a Marble Escape or Pushing Boxes board and see its optimal solution at once. Step through it, watch the
      search spread as a heatmap, and set a known mistake beside the right search.
    </p>
    <p xml:lang="ko">
      구슬 탈출이나 상자 밀기 보드를 그리면 최적해가 바로 나옵니다. 풀이를 한 단계씩 따라가고, 탐색이 퍼지는 모습을
      히트맵으로 보고, 흔한 실수를 올바른 탐색과 나란히 놓고 볼 수 있습니다.
    </p>
    <p>Tiltbox also finds the smallest board that your own program gets wrong, grades a class, and writes test data for judges.</p>
    <p xml:lang="ko">내 프로그램이 틀리는 가장 작은 보드를 찾고, 한 반의 제출물을 채점하고, 채점용 테스트 데이터도 만듭니다.</p>
  </description>
  <launchable type="desktop-id">tiltbox.desktop</launchable>
  <provides>
    <binary>tiltbox</binary>
    <binary>tiltbox-cli</binary>
    <mediatype>application/x-tiltbox</mediatype>
  </provides>
  <languages>
    <lang>en</lang>
    <lang>ko</lang>
  </languages>
  <content_rating type="oars-1.1"/>
</component>
