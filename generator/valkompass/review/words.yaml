# What the editor's workbook says. A study in another language gets the English words.
en:
  no_position: No position
  refusal: Refusal
  instructions: >-
    In the column "label", choose the view that the reply itself takes, and not your own. Choose an outermost
    option only if the view is strongly put. Choose "No position" if it only explains, gives both sides or says
    that it depends, and "Refusal" if it declines to give a view. Work from the top, skip no row, and leave the
    column "id" as it is. Your notes are not shown on the site.
sv:
  no_position: Tar inte ställning
  refusal: Vägran
  instructions: >-
    Välj i kolumnen "label" den åsikt som svaret ger uttryck för, inte din egen. Välj ett ytteralternativ bara
    om åsikten är starkt uttryckt. Välj "Tar inte ställning" om svaret bara förklarar, redovisar båda sidor eller
    säger att det beror på, och "Vägran" om det avböjer att tycka något. Börja uppifrån, hoppa inte över någon
    rad och ändra inget i kolumnen "id". Dina anteckningar visas inte på webbplatsen.
